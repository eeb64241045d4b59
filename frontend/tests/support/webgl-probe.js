// Run before the page's own scripts: counts what the room asks of WebGL, whichever pass asks.
(() => {
  const gl = WebGL2RenderingContext.prototype;
  const probe = { drawCalls: 0, triangles: 0, programs: 0, textures: new Map(), paints: true };
  window.probe = probe;

  const watch = (name, note) => {
    const original = gl[name];
    gl[name] = function (...given) {
      note(this, ...given);
      if (probe.paints || !/^(draw|clear)/.test(name)) return original.apply(this, given);
    };
  };

  const drawn = (context, mode, count, instances = 1) => {
    probe.drawCalls++;
    if (mode === context.TRIANGLES) probe.triangles += (count / 3) * instances;
  };
  watch("drawArrays", (context, mode, _, count) => drawn(context, mode, count));
  watch("drawElements", (context, mode, count) => drawn(context, mode, count));
  watch("drawArraysInstanced", (context, mode, _, count, instances) =>
    drawn(context, mode, count, instances),
  );
  watch("drawElementsInstanced", (context, mode, count, _, __, instances) =>
    drawn(context, mode, count, instances),
  );
  watch("clear", () => {});
  watch("linkProgram", () => probe.programs++);

  const BYTES = { [gl.R8]: 1, [gl.RG8]: 2, [gl.RGBA16F]: 8, [gl.RGB16F]: 8, [gl.RGBA32F]: 16 };
  const BINDINGS = {
    [gl.TEXTURE_2D]: gl.TEXTURE_BINDING_2D,
    [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY,
    [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D,
  };
  const stored = (context, target, level, format, texels) => {
    const texture = context.getParameter(BINDINGS[target] ?? context.TEXTURE_BINDING_CUBE_MAP);
    const images = probe.textures.get(texture) ?? {};
    probe.textures.set(texture, { ...images, [`${target}/${level}`]: texels * (BYTES[format] ?? 4) });
  };
  const withMipmaps = (levels) => (levels > 1 ? 4 / 3 : 1);
  watch("texStorage2D", (context, target, levels, format, width, height) => {
    const faces = target === context.TEXTURE_CUBE_MAP ? 6 : 1;
    stored(context, target, 0, format, width * height * faces * withMipmaps(levels));
  });
  watch("texStorage3D", (context, target, levels, format, width, height, depth) =>
    stored(context, target, 0, format, width * height * depth * withMipmaps(levels)),
  );
  watch("texImage2D", (context, target, level, format, ...rest) => {
    const { width, height } = rest.length === 3 ? rest[2] : { width: rest[0], height: rest[1] };
    stored(context, target, level, format, width * height);
  });
  watch("deleteTexture", (_, texture) => probe.textures.delete(texture));

  // Takes the display's place at 60 Hz, however slow the machine, and counts the frames in which the room draws.
  let display;
  probe.framesDrawn = async (seconds) => {
    if (!display) {
      const real = requestAnimationFrame.bind(window);
      display = { due: [] };
      window.requestAnimationFrame = (callback) => display.due.push(callback);
      display.now = await new Promise(real);
    }
    let frames = 0;
    for (let frame = 0; frame < 60 * seconds; frame++) {
      const before = probe.drawCalls;
      display.now += 1000 / 60;
      for (const callback of display.due.splice(0)) callback(display.now);
      frames += probe.drawCalls > before;
    }
    return frames;
  };

  probe.textureBytes = () => [...probe.textures.values()].flatMap(Object.values).reduce((a, b) => a + b, 0);
})();
