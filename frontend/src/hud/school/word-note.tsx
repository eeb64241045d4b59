import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { learnWord } from "../controls/words";

const MARGIN_PX = 8;

/** What a touched word means. It stays until the next touch or key, also when the word has gone. */
export function WordNote(): VNode {
  const [touched, setTouched] = useState<{ name: string; box: DOMRect } | null>(null);
  useEffect(() => {
    const onClick = ({ target }: MouseEvent) => {
      const word = (target as Element).closest<HTMLElement>("[data-word]");
      const name = word && !word.closest("a, button") ? word.dataset.word : undefined;
      setTouched(word && name ? { name, box: word.getBoundingClientRect() } : null);
      if (name) learnWord(name);
    };
    const close = () => setTouched(null);
    addEventListener("click", onClick);
    addEventListener("keydown", close);
    return () => {
      removeEventListener("click", onClick);
      removeEventListener("keydown", close);
    };
  }, []);

  const place = ({ top, bottom, left, width }: DOMRect) => ({
    "--middle": `${left + width / 2}px`,
    ...(top > innerHeight / 2
      ? { bottom: `${innerHeight - top + MARGIN_PX}px` }
      : { top: `${bottom + MARGIN_PX}px` }),
  });
  return (
    <div aria-live="polite">
      {touched && (
        <p class="word-note" style={place(touched.box)}>
          {t(`word.${touched.name}.text`)}
        </p>
      )}
    </div>
  );
}
