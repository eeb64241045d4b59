import measures from "@assets/club/measures.json";
import fontAddress from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?url";
import {
  CanvasTexture,
  Color,
  Group,
  Mesh,
  NoBlending,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
} from "three";
import { FAR, LEFT, type Place, RIGHT } from "../../../pacing/places";
import type { Moods } from "../club/moods";
import type { Textures } from "../club/textures";
import { yawOfQuarters } from "../layout";
import { type Coin, read, type Screens, type Trend } from "./prices";
import { drawTicker, FONT_FAMILY, SCREEN_PIXELS } from "./ticker";

const HANGING: readonly { place: Place; coin: Coin; painting: string }[] = [
  { place: FAR, coin: "BTC", painting: "mill" },
  { place: LEFT, coin: "ETH", painting: "ships" },
  { place: RIGHT, coin: "SOL", painting: "moonrise" },
];

const WALL_GLOW: Record<Trend, Color> = {
  rise: new Color(0.1, 1, 0.3),
  fall: new Color(1.5, 0.05, 0.03),
  neutral: new Color(0.2, 0.16, 0.09),
};

export async function loadScreenFont(): Promise<void> {
  document.fonts.add(await new FontFace(FONT_FAMILY, `url(${fontAddress})`).load());
}

function createScreen(place: Place) {
  const canvas = Object.assign(document.createElement("canvas"), SCREEN_PIXELS);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser gave no 2D canvas for the club's screens");
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  const uniforms = { picture: { value: texture }, bloom: { value: 0 } };
  const material = new ShaderMaterial({
    uniforms,
    blending: NoBlending,
    vertexShader: /* glsl */ `
      varying vec2 vUv;
      void main() {
        vUv = uv;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      uniform float bloom;
      varying vec2 vUv;
      void main() {
        // The bias keeps small figures crisp.
        vec3 colour = texture2D(picture, vUv, -0.6).rgb;
        gl_FragColor = vec4(colour, 1.0 - bloom * max(colour.r, colour.g));
        #include <colorspace_fragment>
      }`,
  });
  const geometry = new PlaneGeometry(measures.SCREEN_WIDTH, measures.SCREEN_HEIGHT)
    .rotateY(Math.PI)
    .translate(0, measures.SCREEN_CENTRE_HEIGHT, measures.WALL_DISTANCE - measures.SCREEN_FROM_WALL)
    .rotateY(yawOfQuarters(place));
  return { mesh: new Mesh(geometry, material), pen, texture, bloom: uniforms.bloom };
}

export function createScreens(textures: Textures, moods: Moods) {
  const hung = HANGING.map((hanging) => ({ ...hanging, ...createScreen(hanging.place) }));

  function show(screens: Screens): void {
    for (const { place, coin, painting, pen, texture, bloom } of hung) {
      let trend: Trend = "neutral";
      if (screens.kind === "paintings") {
        const image = textures(`painting-${painting}`).image as HTMLImageElement;
        pen.drawImage(image, 0, 0, SCREEN_PIXELS.width, SCREEN_PIXELS.height);
      } else {
        const reading = read(screens.coins[coin], screens);
        drawTicker(pen, coin, reading, screens.words.period);
        trend = reading.trend;
      }
      bloom.value = screens.kind === "prices" ? 0.22 : 0;
      texture.needsUpdate = true;
      moods.screenGlow.value[place].copy(WALL_GLOW[trend]);
    }
  }

  return { group: new Group().add(...hung.map(({ mesh }) => mesh)), show };
}
