// Runs in the room's page: takes one frame's orders from set.py, and adds the title and the pointer.
(suits) => {
  const { director } = window;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<div id="film">
      <div class="title"><h1>Klaverjas</h1><p>${suits}</p></div>
      <p class="note"></p>
      <svg class="pointer" viewBox="-48 -48 96 96">
        <circle fill="none" stroke="#ffe29a" stroke-width="3" />
        <path d="M0 0v27l7-6 5 11 5-2-5-11h9z" fill="#fff8e6" stroke="#26170a" stroke-width="1.5" />
      </svg>
      <div class="black"></div>
    </div>`,
  );
  const { classList, style } = document.body;
  const [note, pointer, ripple] = ["#film .note", "#film .pointer", "#film circle"].map((each) =>
    document.querySelector(each),
  );
  const heard = [];
  director.sounds.sound = (cue) => heard.push(cue);
  
  // The radio picks its first piece by the clock; this is the one on the sound track.
  Date.prototype.getMinutes = () => 0;
  classList.remove("still");

  /** The HUD's own animations run on the film's clock too. */
  function animate(seconds) {
    for (const animation of document.getAnimations()) {
      if (animation.playState === "running") {
        animation.pause();
        animation.currentTime = 0;
      }
      animation.currentTime += 1000 * seconds;
    }
  }

  window.film = {
    /** Returns the card sounds that fell due. */
    advance(seconds) {
      director.advance(seconds);
      animate(seconds);
      return heard.splice(0);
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
