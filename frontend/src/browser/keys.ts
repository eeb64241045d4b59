let usingKeys = false;

for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    usingKeys = type === "keydown";
  };
  window.addEventListener(type, note, { capture: true });
}

/** Whether the viewer's last input was a key. Only then does the focus follow the turn. */
export const isUsingKeys = (): boolean => usingKeys;
