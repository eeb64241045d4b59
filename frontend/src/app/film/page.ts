/** The film's own page. With `?play` it starts, muted if the browser allows no sound before a touch. */
import { ensureCaptions } from "./captions";

const film = document.querySelector("video") as HTMLVideoElement;
ensureCaptions(film);

if (new URLSearchParams(location.search).has("play")) {
  film.play().catch((refusal: DOMException) => {
    if (refusal.name !== "NotAllowedError") return;
    film.muted = true;
    // If even that is refused, the film's own button is there.
    film.play().catch(() => {});
  });
}
