/** The film has no voice, so it needs its captions. WebKit ignores `default` unless the system asks for them. */
export function ensureCaptions(film: HTMLVideoElement): void {
  // Any earlier, and Chromium would add a track of its own choice.
  const show = () => {
    const own = film.querySelector<HTMLTrackElement>("track[default]");
    if (own && [...film.textTracks].every(({ mode }) => mode !== "showing")) own.track.mode = "showing";
  };
  film.addEventListener("playing", show, { once: true });
}
