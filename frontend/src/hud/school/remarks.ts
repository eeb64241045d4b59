/** What the coach has to say in the coached game, one idea at a time. */
import { letterOf, suitName, type Words } from "../../i18n/words";
import type { TableView } from "../../net/game";
import type { Combination, Trick } from "../../net/messages";
import { CARD_VALUES } from "../../net/rulebook";
import { earnedBy, roemTotal } from "../../pacing/moments/moment";

/** Something that happened in this hand. It is told once. */
interface News {
  readonly id: string;
  readonly text: string;
}

const TRICKS_BEFORE_PIT_TALK = 6;

/** The doubling and the roem that has not come from a trick. */
export function newsOfHand(view: TableView, words: Words): News[] {
  const news: News[] = [];
  const raise = view.course?.raises.findLast(({ raises }) => raises);
  if (raise) {
    const text = words.say({ key: `coach.raised${view.kraak}`, seat: raise.seat });
    news.push({ id: `raise${view.kraak}`, text });
  }
  if (view.announcement_winner !== null) {
    const made = earnedBy(view, "announced");
    news.push(...roemNews("announced", view.announcement_winner, made, view, words));
  }
  const stuk = view.tally.earned.find(({ source }) => source === "stuk-in-hand");
  if (stuk) news.push(...roemNews("stukInHand", stuk.seat, [stuk.combination], view, words));
  return news;
}

/** What follows from the trick that lies on the table, after why it was won. */
export function newsOfTrick(trick: Trick, view: TableView, words: Words): News[] {
  const tricks = view.course?.tricks.length;
  const news = trick.roem.length ? roemNews("roemInTrick", trick.winner, trick.roem, view, words) : [];
  if (tricks === TRICKS_BEFORE_PIT_TALK && view.tally.tricks[trick.winner % 2] === tricks) {
    news.push({ id: "pit", text: words.say({ key: "coach.pitInSight", seat: trick.winner }) });
  }
  return news;
}

function roemNews(kind: string, seat: number, made: Combination[], view: TableView, words: Words): News[] {
  const what = made.map((combination) => phraseFor(combination, words)).join(" + ");
  const roem = {
    id: kind + made[0]?.cards.join(),
    text: words.say({ key: `coach.${kind}`, seat, count: roemTotal(made) }, { what }),
  };
  if (!view.needs?.points || !view.course) return [roem];
  const key = seat % 2 === view.course.maker % 2 ? "coach.needsFalls" : "coach.needsRises";
  return [roem, { id: key, text: words.say({ key, seat: view.course.maker }) }];
}

function phraseFor({ kind, cards }: Combination, { t }: Words): string {
  const letters = cards.map(letterOf).join("-");
  return t(`coach.${kind}`, { length: cards.length, letters, suit: suitName(cards[0][1]) });
}

/** The key under `coach` of the advice that fits the pupil's choice. */
export function promptFor({ legal = [], phase, course, kraak, trick_winner: winner }: TableView): string {
  if (!legal.length || !course) return "watch";
  if (phase === "kraak") return kraak ? "raiseAgain" : "kraak";
  const { trump, trick, tricks, maker } = course;
  if (phase !== "play" || !trump) return "trump";
  const cards = legal.flatMap((move) => (move.type === "play" ? [move.card] : []));
  if (cards.length === 1) return "onlyCard";
  const best = trick.find(({ seat }) => seat === winner);
  if (!best) {
    if (maker % 2) return "leadAgainst";
    return !tricks.length && cards.includes(`J${trump}`) ? "leadJack" : "lead";
  }
  const isLast = trick.length === 3;
  if (best.seat % 2 === 0) return isLast ? "maatHasIt" : "maatWinning";
  const takers = cards.filter((card) => beats(card, best.card, trump));
  if (!takers.length) return trick.length === 1 ? "leaveToMaat" : "cannotBeat";
  if (takers[0][1] !== trick[0].card[1]) return "mustRuff";
  return isLast ? "takeLast" : "theyWinning";
}

function beats(card: string, best: string, trump: string): boolean {
  if (card[1] !== best[1]) return card[1] === trump;
  const order: string[] = CARD_VALUES[card[1] === trump ? "trump" : "plain"].map(([rank]) => rank);
  return order.indexOf(card[0]) < order.indexOf(best[0]);
}
