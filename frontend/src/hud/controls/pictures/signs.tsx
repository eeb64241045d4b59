/** Small pictures within text: icons, suit signs and the names of cards. */

import handbook from "lucide-static/icons/book-open.svg?url";
import computer from "lucide-static/icons/bot.svg?url";
import review from "lucide-static/icons/chart-line.svg?url";
import check from "lucide-static/icons/check.svg?url";
import back from "lucide-static/icons/chevron-left.svg?url";
import copy from "lucide-static/icons/copy.svg?url";
import vip from "lucide-static/icons/crown.svg?url";
import lastTrick from "lucide-static/icons/history.svg?url";
import waiting from "lucide-static/icons/hourglass.svg?url";
import house from "lucide-static/icons/house.svg?url";
import language from "lucide-static/icons/languages.svg?url";
import deal from "lucide-static/icons/layers.svg?url";
import tip from "lucide-static/icons/lightbulb.svg?url";
import fullScreen from "lucide-static/icons/maximize.svg?url";
import unknown from "lucide-static/icons/minus.svg?url";
import music from "lucide-static/icons/music.svg?url";
import paused from "lucide-static/icons/pause.svg?url";
import again from "lucide-static/icons/rotate-ccw.svg?url";
import sheet from "lucide-static/icons/scroll-text.svg?url";
import settings from "lucide-static/icons/settings.svg?url";
import share from "lucide-static/icons/share-2.svg?url";
import unchecked from "lucide-static/icons/shield.svg?url";
import failed from "lucide-static/icons/shield-alert.svg?url";
import fair from "lucide-static/icons/shield-check.svg?url";
import partial from "lucide-static/icons/shield-half.svg?url";
import skip from "lucide-static/icons/skip-forward.svg?url";
import scoreboard from "lucide-static/icons/trophy.svg?url";
import here from "lucide-static/icons/user.svg?url";
import friends from "lucide-static/icons/users.svg?url";
import gone from "lucide-static/icons/wifi-off.svg?url";
import close from "lucide-static/icons/x.svg?url";
import type { VNode } from "preact";
import { view } from "../../../browser/view";
import { lightPictureOf, pictureOf, suitSignOf } from "../../../deck/pictures";
import { cardName, letterOf, suitName } from "../../../i18n/words";

const ICONS = {
  again,
  back,
  check,
  close,
  computer,
  copy,
  deal,
  failed,
  fair,
  friends,
  fullScreen,
  gone,
  handbook,
  house,
  here,
  joining: waiting,
  language,
  lastTrick,
  music,
  partial,
  paused,
  replaced: computer,
  review,
  scoreboard,
  settings,
  share,
  sheet,
  skip,
  tip,
  unchecked,
  unknown,
  vip,
  waiting,
};
export type IconName = keyof typeof ICONS;

const mask = (address: string) => ({ "--picture": `url("${address}")` });

export const Icon = ({ name }: { name: IconName }): VNode => (
  <span class="icon" style={mask(ICONS[name])} aria-hidden="true" />
);

export const SuitSign = ({ suit }: { suit: string }): VNode => (
  <span class={`icon suit-${suit}`} style={mask(suitSignOf(suit))} role="img" aria-label={suitName(suit)} />
);

/** A suit on a scrap of card paper, where all four colours can be told apart. */
export const SuitChip = ({ suit }: { suit: string }): VNode => (
  <span class="chip">
    <SuitSign suit={suit} />
  </span>
);

export const CardChip = ({ card }: { card: string }): VNode => (
  <span class={`chip suit-${card[1]}`} role="img" aria-label={cardName(card)}>
    {letterOf(card)}
    <SuitSign suit={card[1]} />
  </span>
);

export const CardPicture = ({ card }: { card: string }): VNode => (
  <img
    class="card-picture"
    src={view.value === "flat" ? lightPictureOf(card) : pictureOf(card)}
    alt={cardName(card)}
    width={110}
    height={200}
  />
);
