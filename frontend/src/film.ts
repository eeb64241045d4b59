/** Starts the film on its page. A browser that allows no sound before a touch gets it with captions only. */
const film = document.querySelector("video") as HTMLVideoElement;

film.play().catch((refusal: DOMException) => {
  if (refusal.name !== "NotAllowedError") return;
  film.muted = true;
  // If even that is refused, the film's own button is there.
  film.play().catch(() => {});
});
