import {
  ConstantAlphaFactor,
  CustomBlending,
  FramebufferTexture,
  HalfFloatType,
  LinearFilter,
  OneFactor,
  OneMinusConstantAlphaFactor,
  OneMinusSrcColorFactor,
  type Texture,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
  ZeroFactor,
} from "three";
import { createPass, type Pass, passCamera } from "./pass";
import { NO_BLOOM, onlyWhere } from "./stencil";

const LEVELS = 4;
/** The sharpest level has at most this many rows, so that the glow is as wide on any screen. */
const MAX_ROWS = 256;
/** How much of each level's glow comes from the blurrier one below it. */
const SPREAD = 0.68;
const STRENGTH = 1.25;

/** Light sources write one minus their strength to alpha; everything else writes one. */
const extractShader = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 texel;
  varying vec2 vUv;
  void main() {
    vec3 sum = vec3(0.0);
    for (int x = -1; x <= 1; x++) {
      for (int y = -1; y <= 1; y++) {
        vec4 pixel = texture2D(source, vUv + vec2(x, y) * texel * 0.4);
        vec3 hue = pixel.rgb / max(max(pixel.r, pixel.g), max(pixel.b, 0.02));
        // Tone mapping has paled the light; the power gives the glow its colour back.
        sum += pow(hue, vec3(4.0)) * (1.0 - pixel.a);
      }
    }
    gl_FragColor = vec4(sum / 9.0, 1.0);
  }`;

const tentFilter = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 texel;
  varying vec2 vUv;
  vec3 blurred() {
    vec3 sum = texture2D(source, vUv + texel).rgb + texture2D(source, vUv - texel).rgb;
    vec2 across = vec2(texel.x, -texel.y);
    sum += texture2D(source, vUv + across).rgb + texture2D(source, vUv - across).rgb;
    return (sum + texture2D(source, vUv).rgb * 2.0) / 6.0;
  }`;
const blurShader = `${tentFilter} void main() { gl_FragColor = vec4(blurred(), 1.0); }`;
const overlayShader = /* glsl */ `
  ${tentFilter}
  void main() {
    // The canvas is not linear: lift the faint skirt of the glow as its encoding would.
    vec3 glow = blurred();
    gl_FragColor = vec4(glow * ${STRENGTH} * pow(max(glow.r, glow.g) + 0.004, -0.3), 1.0);
  }`;

/**
 * Blooms the finished canvas. It needs no second drawing of the scene: whatever stands in front of
 * a light has already overwritten the light's mark.
 */
export class Bloom {
  private frame = new FramebufferTexture(1, 1);
  private readonly levels = Array.from(
    { length: LEVELS },
    () => new WebGLRenderTarget(1, 1, { depthBuffer: false, type: HalfFloatType }),
  );
  private readonly uniforms = { source: { value: null as Texture | null }, texel: { value: new Vector2() } };
  /** A cut-out edge may leave less than one in alpha, which must not pass for a light. */
  private readonly unmark = createPass({
    fragmentShader: "void main() { gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0); }",
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneFactor,
    ...onlyWhere(NO_BLOOM, "set"),
  });
  private readonly extract = createPass({ uniforms: this.uniforms, fragmentShader: extractShader });
  private readonly shrink = createPass({ uniforms: this.uniforms, fragmentShader: blurShader });
  private readonly grow = createPass({
    uniforms: this.uniforms,
    fragmentShader: blurShader,
    blending: CustomBlending,
    blendSrc: ConstantAlphaFactor,
    blendDst: OneMinusConstantAlphaFactor,
    blendAlpha: SPREAD,
  });
  private readonly overlay = createPass({
    uniforms: this.uniforms,
    fragmentShader: overlayShader,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcColorFactor,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
    ...onlyWhere(NO_BLOOM, "clear"),
  });

  constructor(private readonly renderer: WebGLRenderer) {}

  setSize(width: number, height: number): void {
    this.frame.dispose();
    this.frame = new FramebufferTexture(width, height);
    this.frame.minFilter = this.frame.magFilter = LinearFilter;
    const rows = Math.min(MAX_ROWS, height / 2);
    this.levels.forEach((level, index) => {
      level.setSize(Math.ceil((rows * width) / height / 2 ** index), Math.ceil(rows / 2 ** index));
    });
  }

  render(): void {
    const { renderer, levels } = this;
    renderer.render(this.unmark, passCamera);
    renderer.copyFramebufferToTexture(this.frame);
    this.draw(this.extract, this.frame, levels[0], levels[0]);
    for (let index = 1; index < LEVELS; index++) {
      this.draw(this.shrink, levels[index - 1].texture, levels[index - 1], levels[index]);
    }
    for (let index = LEVELS - 1; index > 0; index--) {
      this.draw(this.grow, levels[index].texture, levels[index], levels[index - 1]);
    }
    this.draw(this.overlay, levels[0].texture, levels[0], null);
  }

  private draw(pass: Pass, source: Texture, grid: WebGLRenderTarget, target: WebGLRenderTarget | null): void {
    this.uniforms.source.value = source;
    this.uniforms.texel.value.set(1 / grid.width, 1 / grid.height);
    this.renderer.setRenderTarget(target);
    this.renderer.render(pass, passCamera);
  }
}
