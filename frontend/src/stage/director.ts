/** With `?clock=manual`, a script drives the room through `window.director`. Private: for our own tools. */
import type { CardSounds } from "../audio/card-sounds";
import type { FixedClock } from "../pacing/clock";
import { STEP } from "../pacing/step";
import type { TableModel } from "../table/model";
import type { News } from "../table/sources/source";
import type { Stage } from "./stage";

type Point = [number, number, number];

export function direct(stage: Stage, clock: FixedClock, table: TableModel, sounds: CardSounds): void {
  const director = {
    stage,
    table,
    sounds,
    /** The script stands in for the server, so a card that played itself has arrived after all. */
    receive(news: News): void {
      table.link.delivery.failure.value = null;
      table.receive(news);
    },

    advance: (seconds: number) => clock.advance(seconds),

    /** Runs until the room shows all that it has received, or a window waits. */
    settle(): void {
      while (table.pacer.busy) clock.advance(STEP);
    },

    draw: () => stage.draw(clock.alpha),

    /** Poses the room and its pins for a camera of the script's own. */
    aim(eye: Point, target: Point, fov: number): void {
      const { camera } = stage.head;
      const { fov: ownFov, view } = camera;
      stage.pose(clock.alpha);
      camera.position.set(...eye);
      camera.lookAt(...target);
      Object.assign(camera, { fov, view: null });
      camera.updateProjectionMatrix();
      camera.updateMatrixWorld();
      Object.assign(camera, { fov: ownFov, view });
      stage.pin();
    },

    drawFrom(eye: Point, target: Point, fov: number): void {
      director.aim(eye, target, fov);
      stage.picture.render();
    },
  };
  Object.assign(window, { director });
}
