/** Lists what does not fit on the page: text, cards and controls that are cut off, off the screen or overlap. */
(names) => {
  const SLACK = 1.5;
  const CONTROLS = "a, button, input, select, summary, textarea";
  const CARDS = ".piece, .card-face, .card-picture";
  const BOARDS = ".window, .notice, .prompt, .top-bar .plaque, .plate .name, .more.open, .toolbar .menu";
  /** Rows of tabs, which are meant to be swiped. */
  const STRIPS = ".pages, .moments ol";
  /** The share of a card in the hand that holds its index. */
  const INDEX = 0.3;

  const found = new Set();
  const report = (what, ...parts) => found.add(`${what}: ${parts.map((part) => part.label).join(" and ")}`);
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const line = (element) => (element === document.body ? [] : [element, ...line(element.parentElement)]);
  /** What is positioned is not cut off by a frame that it is not positioned in. */
  const framesOf = (element) => {
    if (!element || element === document.body) return [];
    const isLoose = styleOf(element).position === "absolute";
    return [element, ...framesOf(isLoose ? element.offsetParent : element.parentElement)];
  };
  const edges = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const wider = (box, than) => box.left < than.left - SLACK || box.right > than.right + SLACK;
  const taller = (box, than) => box.top < than.top - SLACK || box.bottom > than.bottom + SLACK;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".for-screen-readers, .card-button, noscript") &&
    line(element).every((each) => styleOf(each).opacity !== "0" && styleOf(each).clipPath !== "inset(50%)");
  const nameOf = (element) =>
    `<${element.localName}.${element.getAttribute("class") ?? ""}> ${element.textContent.slice(0, 24)}`;

  function* texts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      const label = `"${node.data.trim().slice(0, 40)}"`;
      const size = parseFloat(styleOf(element).fontSize);
      if (size < 11) report(`type of ${size} px`, { label });
      range.selectNode(node);
      const lines = [...range.getClientRects()];
      for (const { left, right, top, height } of lines) {
        // A font's box has air above and below its letters.
        const air = (height - 0.7 * size) / 2;
        yield { kind: "text", element, label, box: { left, right, top: top + air, bottom: top + height - air } };
      }
      for (const { 0: word, index } of lines.length > 1 ? node.data.matchAll(/[\p{L}\p{N}]+/gu) : []) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const pieces = [...range.getClientRects()];
        const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
        const isBroken = pieces.at(-1).top - pieces[0].top > size / 2;
        // No layout has room for a word as wide as the screen.
        if (isBroken && width < 0.7 * innerWidth) report("broken", { label: word });
      }
    }
  }

  function* boxes(kind, selector) {
    for (const element of document.querySelectorAll(selector)) {
      if (!isShown(element) || element.matches(".piece:not(.open)")) continue;
      // A link in a sentence is judged as text.
      if (styleOf(element).display === "inline" && kind === "control") continue;
      const box = edges(element.getBoundingClientRect());
      if (element.matches(".piece.in-fan")) box.bottom = box.top + INDEX * (box.bottom - box.top);
      yield { kind, element, box, label: nameOf(element) };
    }
  }

  /** Also cuts the part's box down to what is in sight. */
  function checkEdges(part) {
    for (const frame of framesOf(part.element).slice(part.kind === "text" ? 0 : 1)) {
      const { overflowX, overflowY, textOverflow, display, fontSize, webkitLineClamp } = styleOf(frame);
      const outer = edges(frame.getBoundingClientRect());
      const cuts = overflowX !== "visible" || overflowY !== "visible";
      if (display === "contents" || !(cuts || frame.matches(`${BOARDS}, .plaque > div, button, label, td, th`))) continue;
      const isName = names.some((name) => frame.textContent.includes(name));
      const shortens = textOverflow === "ellipsis" && isName && frame.clientWidth > 2.2 * parseFloat(fontSize);
      const fillsScreen = frame.matches("#hud, body > * > .flat-table");
      const fault = fillsScreen ? "off the screen" : cuts ? "cut off" : "sticks out";
      const scrolls = overflowY === "auto" && frame.clientHeight > 3 * parseFloat(fontSize);
      if (wider(part.box, outer) && !shortens && !frame.matches(STRIPS)) report(fault, part);
      if (taller(part.box, outer) && !scrolls && !(shortens && webkitLineClamp !== "none")) report(fault, part);
      if (cuts) part.box = common(part.box, outer);
      if (!hasArea(part.box)) return;
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (wider(part.box, screen) || taller(part.box, screen)) report("off the screen", part);
  }

  /** A window or a menu lies over the table, and its buttons may lie over what scrolls. */
  const layerOf = (element) =>
    line(element).find(
      (each) => each.matches(".window, .more.open, .toolbar .menu") || styleOf(each).position === "sticky",
    );
  const heapOf = ({ element }) =>
    element.matches(".piece") ? (element.matches(".in-laid") ? element : element.dataset.heap) : element.parentElement;

  function mayOverlap(one, other) {
    if (one.element.contains(other.element) || other.element.contains(one.element)) return true;
    const [first, second] = [one.element, other.element];
    const pair = (a, b) => (first.matches(a) && second.matches(b)) || (first.matches(b) && second.matches(a));
    if (pair(".window", ".notice")) return false;
    if (one.kind === "card" && other.kind === "card" && heapOf(one) === heapOf(other)) return true;
    if (pair(".spare .card-face", ".spare figcaption")) return true;
    return one.layer !== other.layer;
  }

  const parts = [...texts(), ...boxes("control", CONTROLS), ...boxes("card", CARDS), ...boxes("board", BOARDS)];
  for (const part of parts) checkEdges(part);
  const inSight = parts.filter(({ box }) => hasArea(box));
  for (const part of inSight) part.layer = layerOf(part.element);
  inSight.forEach((one, index) => {
    for (const other of inSight.slice(index + 1)) {
      if (hasArea(common(one.box, other.box)) && !mayOverlap(one, other)) report("overlap", one, other);
    }
  });
  for (const control of document.querySelectorAll(".toolbar .tool, .house-tag")) {
    if (isShown(control) && !control.innerText.trim()) report("no words", { label: nameOf(control) });
  }
  return [...found];
};
