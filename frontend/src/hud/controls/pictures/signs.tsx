/** Small pictures within text: icons, suit signs and the names of cards. */

import values from "lucide-static/icons/arrow-down-wide-narrow.svg?raw";
import handbook from "lucide-static/icons/book-open.svg?raw";
import computer from "lucide-static/icons/bot.svg?raw";
import known from "lucide-static/icons/brain.svg?raw";
import daily from "lucide-static/icons/calendar-days.svg?raw";
import review from "lucide-static/icons/chart-line.svg?raw";
import check from "lucide-static/icons/check.svg?raw";
import back from "lucide-static/icons/chevron-left.svg?raw";
import copy from "lucide-static/icons/copy.svg?raw";
import vip from "lucide-static/icons/crown.svg?raw";
import find from "lucide-static/icons/door-open.svg?raw";
import ownTab from "lucide-static/icons/external-link.svg?raw";
import watch from "lucide-static/icons/eye.svg?raw";
import school from "lucide-static/icons/graduation-cap.svg?raw";
import lastTrick from "lucide-static/icons/history.svg?raw";
import waiting from "lucide-static/icons/hourglass.svg?raw";
import house from "lucide-static/icons/house.svg?raw";
import language from "lucide-static/icons/languages.svg?raw";
import deal from "lucide-static/icons/layers.svg?raw";
import tip from "lucide-static/icons/lightbulb.svg?raw";
import fullScreen from "lucide-static/icons/maximize.svg?raw";
import menu from "lucide-static/icons/menu.svg?raw";
import talk from "lucide-static/icons/message-circle.svg?raw";
import silence from "lucide-static/icons/message-circle-off.svg?raw";
import unknown from "lucide-static/icons/minus.svg?raw";
import music from "lucide-static/icons/music.svg?raw";
import record from "lucide-static/icons/notebook-text.svg?raw";
import paused from "lucide-static/icons/pause.svg?raw";
import puzzle from "lucide-static/icons/puzzle.svg?raw";
import qr from "lucide-static/icons/qr-code.svg?raw";
import again from "lucide-static/icons/rotate-ccw.svg?raw";
import sheet from "lucide-static/icons/scroll-text.svg?raw";
import settings from "lucide-static/icons/settings.svg?raw";
import share from "lucide-static/icons/share-2.svg?raw";
import unchecked from "lucide-static/icons/shield.svg?raw";
import failed from "lucide-static/icons/shield-alert.svg?raw";
import fair from "lucide-static/icons/shield-check.svg?raw";
import partial from "lucide-static/icons/shield-half.svg?raw";
import skip from "lucide-static/icons/skip-forward.svg?raw";
import scoreboard from "lucide-static/icons/trophy.svg?raw";
import here from "lucide-static/icons/user.svg?raw";
import friends from "lucide-static/icons/users.svg?raw";
import gone from "lucide-static/icons/wifi-off.svg?raw";
import close from "lucide-static/icons/x.svg?raw";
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
  daily,
  deal,
  failed,
  fair,
  find,
  friends,
  fullScreen,
  gone,
  handbook,
  house,
  here,
  joining: waiting,
  known,
  language,
  puzzle,
  school,
  values,
  lastTrick,
  menu,
  music,
  ownTab,
  partial,
  paused,
  qr,
  record,
  replaced: computer,
  review,
  scoreboard,
  settings,
  share,
  sheet,
  silence,
  skip,
  talk,
  tip,
  unchecked,
  unknown,
  vip,
  waiting,
  watch,
};
export type IconName = keyof typeof ICONS;

const mask = (address: string) => ({ "--picture": `url("${address}")` });
const withoutSpaces = (svg: string) => svg.replace(/>\s+/g, ">");

/** Part of the script rather than a file, so that it is there when the network is not. */
export const Icon = ({ name }: { name: IconName }): VNode => (
  <span
    class="icon drawn"
    aria-hidden="true"
    dangerouslySetInnerHTML={{ __html: withoutSpaces(ICONS[name]) }}
  />
);

export const SuitSign = ({ suit }: { suit: string }): VNode => (
  <span class={`icon suit-${suit}`} style={mask(suitSignOf(suit))} role="img" aria-label={suitName(suit)} />
);

/** A suit on a scrap of card paper, where all four colours can be told apart. */
export const SuitChip = ({ suit }: { suit: string }): VNode => (
  <span class="chip" translate={false}>
    <SuitSign suit={suit} />
  </span>
);

export const CardChip = ({ card }: { card: string }): VNode => (
  <span class={`chip suit-${card[1]}`} role="img" aria-label={cardName(card)} translate={false}>
    {letterOf(card)}
    <SuitSign suit={card[1]} />
  </span>
);

export const CardPicture = ({ card }: { card: string }): VNode => (
  <img
    class="card-picture"
    src={view.value === "flat" ? lightPictureOf(card) : pictureOf(card)}
    alt={cardName(card)}
    translate={false}
    width={110}
    height={200}
  />
);
