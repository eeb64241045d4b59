import measures from "@assets/club/measures.json";
import { Color, DirectionalLight, Group, PointLight, SpotLight } from "three";
import { LAMP, TABLE } from "../layout";

function lampBeam(): SpotLight {
  const colour = new Color().fromArray(measures.BEAM_COLOUR);
  const beam = new SpotLight(colour, measures.BEAM_CANDELA, 0, measures.BEAM_ANGLE, measures.BEAM_PENUMBRA);
  beam.position.y = measures.BEAM_HEIGHT;
  beam.castShadow = true;
  beam.shadow.mapSize.setScalar(1024);
  beam.shadow.camera.near = 0.15;
  beam.shadow.camera.far = 2;
  // Only the dim skirt of the beam lies outside the shadow map.
  beam.shadow.focus = 0.9;
  beam.shadow.radius = 2;
  beam.shadow.bias = -0.0006;
  beam.shadow.normalBias = 0.004;
  // The rest stands for the width of the lamp, which lights round small things.
  beam.shadow.intensity = 0.85;
  return beam;
}

/** The bowl of opal glass shines sideways too, on the faces that the beam passes under. */
function bowlGlow(): PointLight {
  const glow = new PointLight(new Color().fromArray(measures.BEAM_COLOUR), 0.9);
  glow.position.y = LAMP.rimHeight;
  return glow;
}

/** What the cards and the inlay throw up at the faces. It lies under the baize so as not to light that. */
function tableBounce(): SpotLight {
  const bounce = new SpotLight(0xffe6c4, 0.5, 0, Math.PI * 0.46, 0.4);
  bounce.position.y = TABLE.top - 0.02;
  bounce.target.position.y = 2;
  return bounce;
}

/** The far wall's sconces, as an edge of light on heads and shoulders. */
function sconceRim(side: number): DirectionalLight {
  const rim = new DirectionalLight(0xffc48c, 0.4);
  rim.position.set(side * measures.WALL_DISTANCE * 0.7, 0.6, -measures.WALL_DISTANCE);
  return rim;
}

/** The only lights that are worked out for every frame: those of table, chairs and people. */
export function createLights(): Group {
  const bounce = tableBounce();
  return new Group().add(lampBeam(), bowlGlow(), bounce, bounce.target, sconceRim(-1), sconceRim(1));
}
