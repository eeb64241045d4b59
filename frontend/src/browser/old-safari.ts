/** Supplies what Safari 15 lacks and the build cannot rewrite. Every page runs this first. */
import "core-js/modules/es.array.at";
import "core-js/modules/es.array.find-last";
import "core-js/modules/es.array.find-last-index";
import "core-js/modules/es.array.to-reversed";
import "core-js/modules/es.array.to-sorted";
import "core-js/modules/es.object.has-own";
import "core-js/modules/es.string.at-alternative";
import hasPseudo from "css-has-pseudo/browser";

window.reportError ??= (error) =>
  setTimeout(() => {
    throw error;
  });

if (!CSS.supports("selector(:has(a))"))
  hasPseudo(document, { observedAttributes: ["aria-current", "data-notice", "data-phase"] });

if (!CSS.supports("height: 1dvh")) {
  const measure = () => document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
  addEventListener("resize", measure);
  measure();
}
