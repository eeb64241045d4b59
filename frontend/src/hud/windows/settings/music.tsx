import type { VNode } from "preact";
import { radio } from "../../../audio";
import { choices, choose } from "../../../audio/choices";
import { playClip } from "../../../audio/clips";
import { type Piece, STATIONS, type Station } from "../../../audio/stations";
import { t } from "../../../i18n";
import { NEAR } from "../../../pacing/places";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";

export function MusicWindow(): VNode {
  const { closeWindow } = useNavigation();
  return (
    <Window title={t("panel.music")} onClose={closeWindow}>
      <fieldset class="setting stations" aria-label={t("music.station")}>
        <StationChoice station={null} name={t("music.off")} />
        {Object.entries(STATIONS).map(([station, name]) => (
          <StationChoice key={station} station={station as Station} name={name} />
        ))}
      </fieldset>
      <OnAir />
      <div class="volumes">
        <Volume name="music" />
        <Volume name="sounds" onSet={() => playClip({ sound: "shuffle", place: NEAR }, Infinity)} />
      </div>
    </Window>
  );
}

const StationChoice = ({ station, name }: { station: Station | null; name: string }): VNode => (
  <label>
    <input
      type="radio"
      name="station"
      value={station ?? "off"}
      checked={choices.value.station === station}
      onChange={() => choose({ station })}
    />
    {name}
  </label>
);

function OnAir(): VNode {
  const onAir = radio.value?.onAir.value ?? (choices.value.station ? "tuning" : "silent");
  const piece = typeof onAir === "string" ? null : onAir;
  return (
    <div class="on-air">
      <p role="status">
        {piece && <cite>{piece.title}</cite>}
        <small>{piece ? creditOf(piece) : t(`music.${onAir}`)}</small>
      </p>
      {piece && (
        <button type="button" class="button" aria-label={t("music.next")} onClick={() => radio.value?.next()}>
          <Icon name="skip" />
        </button>
      )}
    </div>
  );
}

function creditOf(piece: Piece): string {
  if ("artist" in piece) return piece.artist;
  return piece.composer ? t("music.arranged", { composer: piece.composer }) : t("music.ours");
}

function Volume({ name, onSet }: { name: "music" | "sounds"; onSet?: () => void }): VNode {
  const percent = Math.round(100 * choices.value[name]);
  return (
    <label>
      {t(`music.volume.${name}`)}
      <input
        type="range"
        name={name}
        step={5}
        value={percent}
        style={{ "--filled": `${percent}%` }}
        onInput={(event) => choose({ [name]: event.currentTarget.valueAsNumber / 100 })}
        onChange={onSet}
      />
    </label>
  );
}
