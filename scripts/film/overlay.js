// Runs in the room's page: takes one frame's orders from set.py, and adds the title and the pointer.
(suits) => {
  const { director } = window;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<div id="film">
      <div class="title"><h1>Klaverjas</h1><p>${suits}</p></div>
      <img class="other-page" alt="" />
      <p class="note"></p>
      <svg class="pointer" viewBox="-48 -48 96 96">
        <circle fill="none" stroke="#ffe29a" stroke-width="3" />
        <path d="M0 0v27l7-6 5 11 5-2-5-11h9z" fill="#fff8e6" stroke="#26170a" stroke-width="1.5" />
      </svg>
    </div>`,
  );
  const { classList, style } = document.body;
  const [note, pointer, ripple] = ["#film .note", "#film .pointer", "#film circle"].map((each) =>
    document.querySelector(each),
  );
  const heard = [];
  director.sounds.sound = (cue) => heard.push(cue);

  // A frame takes seconds, in which a remark would be read and gone.
  const { setTimeout } = window;
  window.setTimeout = (run, ms) => (ms >= 4000 ? 0 : setTimeout(run, ms));

  let hasChanged = false;
  const watcher = new MutationObserver(() => (hasChanged = true));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });

  // The radio picks its first piece by the clock; this is the one on the sound track.
  Date.prototype.getMinutes = () => 0;
  classList.remove("still");

  /** The HUD's own animations run on the film's clock too. The endless ones stand still with the room. */
  function animate(seconds, roomSeconds) {
    for (const animation of document.getAnimations()) {
      if (animation.playState === "running") {
        animation.pause();
        animation.currentTime = 0;
      }
      const { endTime } = animation.effect.getComputedTiming();
      const ms = 1000 * (endTime === Infinity ? roomSeconds : seconds);
      if (ms === 0 || animation.currentTime >= endTime) continue;
      animation.currentTime += ms;
      hasChanged = true;
    }
  }

  window.film = {
    /** Returns the card sounds that fell due. */
    advance([seconds, roomSeconds]) {
      director.advance(roomSeconds);
      animate(seconds, roomSeconds);
      return heard.splice(0);
    },

    /** Whether the page may look different than when this was last asked. */
    changed() {
      const answer = hasChanged || watcher.takeRecords().length > 0;
      hasChanged = false;
      return answer;
    },

    showPage(picture) {
      const frame = document.querySelector("#film .other-page");
      if (!picture) return frame.removeAttribute("src");
      frame.src = picture;
      return frame.decode();
    },

    /** As the router does, so that the room is not loaded again. */
    goTo(address) {
      history.replaceState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
    },

    /** The room is drawn with as many pixels as a close-up needs. */
    sharpen(ratio) {
      window.devicePixelRatio = ratio;
      director.stage.fit();
    },

    dress({ classes, variables, text, at, click }) {
      for (const [name, on] of Object.entries(classes)) classList.toggle(name, on);
      for (const [name, value] of Object.entries(variables)) style.setProperty(`--${name}`, value);
      note.textContent = text;
      pointer.style.display = at ? "" : "none";
      if (at) Object.assign(pointer.style, { left: `${at[0]}px`, top: `${at[1]}px` });
      ripple.setAttribute("r", 8 + 30 * click);
      ripple.setAttribute("opacity", 1 - click);
    },
  };
};
