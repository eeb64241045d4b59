/** The film's own page. With `?play` it starts, muted if the browser allows no sound before a touch. */
import { showCaptions } from "./captions";

function start(film: HTMLVideoElement): void {
  film.play().catch((refusal: DOMException) => {
    if (refusal.name !== "NotAllowedError") return;
    film.muted = true;
    // If even that is refused, the film's own button is there.
    film.play().catch(() => {});
  });
}

showCaptions();
if (new URLSearchParams(location.search).has("play"))
  start(document.querySelector("video") as HTMLVideoElement);
