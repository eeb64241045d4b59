import { batch, computed, signal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import { wordsFor } from "../i18n/words";
import type { GameKind, Move, TableUpdate, TableView } from "../net/game";
import type { ClientMessage, Dismissed, NextGame, Refused, Seating, ShownTerms, Tip } from "../net/messages";
import { Pacer } from "../pacing/pacer";
import { type Line, type Shown, VACANT } from "../pacing/shown";
import { nearSeat, type Tableau, type Viewpoint } from "../pacing/tableau";
import { Delivery } from "./delivery";
import { chooseRules, nextRules } from "./house-rules";
import { me } from "./me";
import { withoutMutedNames } from "./muting";
import { NextCard } from "./next-card";
import { Pins } from "./pins";
import { castSeenFrom, firstFreeSeat, type Guest } from "./seating";
import type { News, TableSource } from "./sources/source";
import { Talk } from "./talk";

/** Whatever draws the cards: the room's stage or the flat table. */
export interface TableTop {
  show(tableau: Tableau, cut: boolean): void;
  shake(card: string): void;
}

const OWN_TABLE: ShownTerms = {
  shared: false,
  tip: true,
  off_record: false,
  for_board: false,
  coached: false,
  rated: false,
  sealed: false,
  matched: false,
  pair: false,
  evening: false,
};

/** One table as its viewer sees it. It paces what its source tells, and turns what they do into requests. */
export class TableModel {
  readonly game = signal<GameKind>("klaverjassen");
  readonly shown = signal(VACANT);
  readonly terms = signal(OWN_TABLE);
  /** Among friends. It is not paced; the chairs' waits count down from `heardAt`, by `performance.now`. */
  readonly heardSeating = signal<(Seating & { readonly heardAt: number }) | null>(null);
  /** As it is shown. */
  readonly seating = computed(() => this.heardSeating.value && withoutMutedNames(this.heardSeating.value));
  readonly talk = new Talk((message) => this.source?.send(message) ?? false);
  private readonly cameToWatch = signal(false);
  readonly isWatching = computed(() => this.cameToWatch.value && this.seating.value?.seat === null);

  readonly link = signal<"connecting" | "open" | "lost" | Dismissed["reason"]>("connecting");
  /** Whether the server's database is away, so that nothing can be played. */
  readonly paused = signal(false);
  /** A request is on its way, so a second click must do nothing. */
  readonly awaitingAnswer = signal(false);
  readonly delivery = new Delivery();

  /** A remark for the viewer alone, which takes over the message line until the game moves on. */
  readonly remark = signal<Line | null>(null);
  readonly tip = signal<Tip | null>(null);
  /** The card under the pointer or the focus, or lifted by a first tap. */
  readonly pointedAt = signal<string | null>(null);

  /** Where the viewer sits, or would, while there is no view to say so. None if every chair is another's. */
  private readonly seatWithoutView = signal<number | undefined>(0);
  readonly viewpoint = computed<Viewpoint>(
    () => this.shown.value.view ?? { seat: this.seatWithoutView.value, game: this.game.value },
  );
  /** Whether the viewer has no game to play yet: it has not begun, or they have no chair. */
  readonly inLobby = computed(() => {
    const seating = this.seating.value;
    return seating !== null && (!seating.started || (seating.seat === null && !this.cameToWatch.value));
  });
  readonly ownChair = computed(() => {
    const seating = this.seating.value;
    return seating && seating.seat !== null ? seating.chairs[seating.seat] : null;
  });
  /** The viewer had a chair here, and did not give it up themself. */
  readonly lostChair = signal(false);
  /** What the next game will be played by. */
  readonly next = computed<NextGame>(() => this.seating.value?.next ?? this.chosenTerms());
  readonly mayChooseNext = computed(() => this.seating.value?.leads ?? true);
  private readonly mayRequest = computed(
    () => this.link.value === "open" && !this.paused.value && !this.awaitingAnswer.value,
  );
  private readonly mayAct = computed(() => this.shown.value.atRest && this.mayRequest.value);
  readonly legalMoves = computed(() => (this.mayAct.value ? (this.shown.value.view?.legal ?? []) : []));

  readonly words = wordsFor({
    game: () => this.game.value,
    viewpoint: () => this.viewpoint.value,
    nameOf: (seat) => this.shown.value.cast[seat]?.name ?? "",
  });
  readonly pins = new Pins();
  readonly pacer: Pacer = new Pacer((next, cut) => this.nextCard.pass(next, cut));
  readonly nextCard = new NextCard({
    awaitingAnswer: this.awaitingAnswer,
    company: () => ({
      // A move would take the seat back from a stand-in, for someone who may not be there.
      mayPlay:
        this.mayRequest.peek() &&
        this.ownChair.peek()?.presence !== "replaced" &&
        !this.source?.waitsForEveryCard,
      shared: this.terms.peek().shared,
      scripted: this.pacer.pace === Infinity,
    }),
    show: (next, cut) => this.show(next, cut),
    request: (message) => this.request(message),
    refuse: (card, view) => this.refuse(card, view),
  });

  private tableTop: TableTop | null = null;
  private source: TableSource | null = null;
  private latest: TableUpdate | null = null;
  private onStoodUp: (() => void) | null = null;

  constructor(game: GameKind) {
    this.game.value = game;
    // Muting someone takes their name away at once.
    this.seating.subscribe((seating) => seating && this.presentNames(seating));
  }

  /** Returns the function that takes it off again. */
  drawOn(tableTop: TableTop): () => void {
    this.tableTop = tableTop;
    tableTop.show(this.shown.peek().tableau, true);
    return () => {
      if (this.tableTop === tableTop) this.tableTop = null;
    };
  }

  /** Leaves the source that it had. The cards stay as they lie until the new one speaks. */
  follow(source: TableSource): void {
    this.close();
    this.source = source;
    this.latest = this.onStoodUp = null;
    batch(() => {
      this.nextCard.forget();
      this.delivery.forget();
      this.game.value = source.game;
      this.talk.forget();
      this.heardSeating.value = null;
      this.cameToWatch.value = source.watches ?? false;
      this.seatWithoutView.value = 0;
      this.lostChair.value = false;
    });
    this.reopen();
  }

  /** Has the source say anew where the game stands, as after a login. */
  reopen(): void {
    if (!this.source) return;
    this.link.value = "connecting";
    this.talk.watchers.value = 0;
    this.awaitingAnswer.value = false;
    this.source.open((news) => this.receive(news));
  }

  /** Stops listening and says why, with the cards left as they lie until it is reopened. */
  hangUp(reason: Dismissed["reason"]): void {
    this.source?.close();
    this.receive({ type: "dismissed", reason });
  }

  close(): void {
    this.source?.close();
    this.source = null;
  }

  receive(news: News): void {
    if (news.type === "said") this.talk.hear(news, this.heardSeating.peek());
    else if (news.type === "watchers") this.talk.watchers.value = news.count;
    else this.followGame(news);
  }

  private followGame(news: News): void {
    batch(() => {
      // Who sits where is no answer to a move.
      const { view } = this.nextCard.unoffered ?? this.shown.value;
      if (news.type !== "seating" || !view?.legal?.length) this.awaitingAnswer.value = false;
      if (news.type !== "update") this.nextCard.offerUnlessPlayed();
      this.delivery.hear(news);
      this.seeIfStoodUp(news);
      this.absorb(news);
      this.nextCard.offerUnlessPlayed();
      if (this.link.value !== "open") this.nextCard.takeBack();
    });
    if (globalThis.document?.hidden) this.pacer.catchUp();
  }

  /** Whether the request went out. */
  newGame(): boolean {
    const rated = preferences.value.rated === true;
    return this.request({ type: "new-game", replacing: this.shown.value.game, ...this.chosenTerms(), rated });
  }

  /** The Yes or OK of the game's window. */
  proceed(): void {
    if (!this.pacer.proceed()) this.act((at) => ({ type: "deal", ...at }));
  }

  /** Opens a table of friends. The viewer's own game waits. */
  invite(name: string, figure: Guest | null = null): void {
    this.request({ type: "invite", name, figure, ...this.chosenTerms() });
  }

  /** Takes a free chair, or changes the name or figure on one's own. */
  sit(seat: number, name: string, figure: Guest | null = null): void {
    this.tell({ type: "sit", seat, name, figure });
  }

  /** Gives the chair up. `then` waits for the table's word: on a silent line the chair would stay taken. */
  standUp(then: () => void): void {
    if (!this.ownChair.value) then();
    else if (this.tell({ type: "stand" })) this.onStoodUp = then;
  }

  /** Keeps the chair, and tells the friends that they need not wait. */
  stepAway(): void {
    if (this.ownChair.value) this.tell({ type: "away" });
  }

  chooseNext({ level, rules = {} }: { level?: NextGame["level"]; rules?: Record<string, unknown> }): void {
    const next = this.seating.value?.next;
    if (next)
      this.tell({ type: "next-game", level: level ?? next.level, rules: { ...next.rules, ...rules } });
    else if (level) preferences.value = { ...preferences.value, level };
    else chooseRules(rules);
  }

  /** For what is no move in the game. It holds up no click that follows, and outdates the last refusal. */
  tell(message: ClientMessage): boolean {
    this.remark.value = null;
    return this.delivery.attempt(() => this.source?.send(message) ?? false);
  }

  takeSeatBack(): void {
    this.pacer.catchUp();
    this.tell({ type: "back" });
  }

  start(): void {
    this.request({ type: "start" });
  }

  rematch(): void {
    this.act((at) => ({ type: "rematch", ...at }));
  }

  /** Makes one of the view's legal moves. */
  move(move: Move): void {
    this.act((at) => ({ type: "move", move, ...at }));
  }

  askTip(): void {
    this.act((at) => ({ type: "tip", ...at }));
  }

  /** A click or tap on a card, or beside the cards. By preference, the first one only lifts it. */
  tapCard(card: string | null): void {
    const isUp = card === this.pointedAt.value || card === this.nextCard.chosen.value;
    const lifts = preferences.value.tap === "lift" && !isUp;
    if (card === null || (lifts && !this.shown.value.view?.refusals?.[card])) this.pointedAt.value = card;
    else this.playCard(card);
  }

  /** Plays the card, or shakes it and gives the rule against it. While others play, it chooses the card. */
  playCard(card: string): void {
    const shown = this.shown.value;
    const { view, phase, atRest, tableau } = shown;
    this.reportIfLost();
    if (!view || !this.mayRequest.value) return;
    const move = this.legalMoves.value.find((each) => each.type === "play" && each.card === card);
    if (move) {
      this.pointedAt.value = null;
      this.move(move);
    } else if (phase === "play" && !tableau.playable && tableau.own.includes(card)) {
      this.pointedAt.value = null;
      this.nextCard.toggle(card, shown);
    } else if (atRest) this.refuse(card, view);
    else this.pacer.skip();
  }

  private refuse(card: string, view: TableView): void {
    const code = view.refusals?.[card] ?? "wrong-phase";
    this.remark.value = { key: `refusal.${code}`, suit: view.course?.trick[0]?.card[1] };
    this.tableTop?.shake(card);
  }

  private show(next: Shown, cut: boolean): void {
    const before = this.shown.peek();
    batch(() => {
      this.present(next);
      if (next.tableau !== before.tableau || next.line !== before.line)
        this.remark.value = this.tip.value = null;
    });
    if (cut || next.tableau !== before.tableau) this.tableTop?.show(next.tableau, cut);
  }

  private chosenTerms() {
    // Only a game against masters counts for the board, which a guest is not on.
    const level = preferences.value.level ?? (me.value.kind === "guest" ? "club" : "master");
    return { level, rules: nextRules(this.game.value) };
  }

  private act(request: (at: { game: string; seq: number }) => ClientMessage): void {
    const { game, seq } = this.shown.value;
    this.reportIfLost();
    if (game !== null && this.mayAct.value) this.request(request({ game, seq }));
  }

  private reportIfLost(): void {
    if (this.link.value === "lost") this.delivery.failure.value = "unsent";
  }

  private request(message: ClientMessage): boolean {
    if (this.awaitingAnswer.value) return false;
    return batch(() => {
      this.awaitingAnswer.value = true;
      const isSent = this.tell(message);
      if (!isSent) this.awaitingAnswer.value = false;
      return isSent;
    });
  }

  private seeIfStoodUp(news: News): void {
    const isGone = news.type === "seating" && news.seat === null;
    if (isGone) this.onStoodUp?.();
    // After a cut, the first word on the chairs says whether it got through.
    if (isGone || news.type === "refused" || (news.type === "seating" && this.link.value !== "open"))
      this.onStoodUp = null;
  }

  private absorb(news: News): void {
    switch (news.type) {
      case "update":
        this.admitted(news.view.game, news.terms);
        this.updated(news);
        break;
      case "vacant":
        this.admitted(this.game.value, OWN_TABLE);
        this.vacated(news.cast);
        break;
      case "scene":
        this.admitted(this.game.value, OWN_TABLE);
        this.seatWithoutView.value = news.seat;
        this.pacer.jumpTo(news.shown, news.cut);
        break;
      case "seating":
        this.reseated(news);
        break;
      case "tip":
        this.advised(news);
        break;
      case "remark":
        this.remark.value = news.line;
        break;
      case "rebuke":
        if (news.move.type === "play") this.tableTop?.shake(news.move.card);
        break;
      case "refused":
        this.refused(news);
        break;
      case "paused":
        this.paused.value = news.paused;
        break;
      case "lost":
        this.link.value = "lost";
        this.talk.watchers.value = 0;
        break;
      case "dismissed":
        this.link.value = news.reason;
    }
  }

  /** The server has let us in. If its database is away it says so next. */
  private admitted(game: GameKind, terms: ShownTerms): void {
    if (this.link.value !== "open") this.paused.value = false;
    this.link.value = "open";
    this.game.value = game;
    this.terms.value = terms;
  }

  private updated(update: TableUpdate): void {
    this.latest = update;
    if (update.view.turn === null) this.talk.handIsOver();
    this.pacer.keepsUp = update.terms.shared;
    const chair = update.view.seat === undefined ? this.seating.value?.seat : null;
    this.pacer.receive(chair ? { ...update, view: { ...update.view, chair } } : update);
  }

  private vacated(cast: Seating["cast"]): void {
    this.latest = null;
    this.pacer.receive({ type: "vacant", cast });
  }

  private reseated(seating: Seating): void {
    if (seating.seat !== null || this.ownChair.value) this.lostChair.value = seating.seat === null;
    this.heardSeating.value = { ...seating, heardAt: performance.now() };
    // Someone who has yet to choose a chair looks on from a free one.
    this.seatWithoutView.value = seating.seat ?? firstFreeSeat(seating) ?? undefined;
    const watches = this.latest?.game === seating.game && this.latest.view.seat === undefined;
    if (this.inLobby.value && (!watches || this.lostChair.value)) {
      this.admitted(seating.kind, seating.terms);
      this.vacated(seating.cast);
    }
  }

  private presentNames({ game }: Seating): void {
    const shown = this.shown.peek();
    if (shown.game === game || shown.game === null) this.present(shown);
  }

  /** Names are not paced: a latecomer's is shown at once. */
  private present(next: Shown): void {
    const seat = next.view ? nearSeat(next.view) : (this.seatWithoutView.peek() ?? 0);
    this.shown.value = { ...next, cast: castSeenFrom(seat, this.seating.peek()?.cast ?? next.cast) };
  }

  private advised(advice: Tip): void {
    if (advice.seq !== this.shown.value.seq) return;
    this.remark.value = null;
    this.tip.value = advice;
    if (advice.move.type === "play") this.pointedAt.value = advice.move.card;
  }

  private refused({ code }: Refused): void {
    this.remark.value = { key: `refusal.${code}` };
    // Among friends it is usual to be overtaken. Otherwise we are out of step with the server, and a new
    // connection begins with where the game stands.
    if (code === "no-game" || (code === "stale" && !this.seating.value)) this.reopen();
  }
}
