import { batch, computed, signal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import { wordsFor } from "../i18n/words";
import type { GameKind, Move, TableUpdate, TableView } from "../net/game";
import type { ClientMessage, Dismissed, HandScore, Refused, Seating, ShownTerms, Tip } from "../net/messages";
import { Pacer } from "../pacing/pacer";
import { type Line, type Shown, VACANT } from "../pacing/shown";
import { nearSeat, type Tableau, type Viewpoint } from "../pacing/tableau";
import { ComingGame } from "./coming-game";
import { Link } from "./link";
import { NextCard } from "./next-card";
import { Chairs } from "./people/chairs";
import { Makers } from "./people/makers";
import { castSeenFrom, type Guest } from "./people/seating";
import { Talk } from "./people/talk";
import { Pins } from "./pins";
import type { News, TableSource } from "./sources/source";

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
  round_and_table: null,
};

/** One table as its viewer sees it. It paces what its source tells, and turns what they do into requests. */
export class TableModel {
  readonly game = signal<GameKind>("klaverjassen");
  readonly shown = signal(VACANT);
  readonly terms = signal(OWN_TABLE);
  readonly link = new Link((message) => {
    this.remark.value = null; // a request outdates the last refusal
    return this.source?.send(message) ?? false;
  });
  readonly chairs = new Chairs(this.link);
  readonly coming = new ComingGame(this.game, this.chairs.seating, this.link);
  readonly talk = new Talk((message) => this.source?.send(message) ?? false);
  private readonly makers = new Makers();

  /** A remark for the viewer alone, which takes over the message line until the game moves on. */
  readonly remark = signal<Line | null>(null);
  readonly tip = signal<Tip | null>(null);
  /** The card under the pointer or the focus, or lifted by a first tap. */
  readonly pointedAt = signal<string | null>(null);

  private readonly looksOn = signal(false);
  readonly viewpoint = computed<Viewpoint>(
    () =>
      this.shown.value.view ?? {
        [this.looksOn.value ? "chair" : "seat"]: this.chairs.seatWithoutView.value,
        game: this.game.value,
      },
  );
  private readonly mayAct = computed(() => this.shown.value.atRest && this.link.mayRequest.value);
  readonly legalMoves = computed(() => (this.mayAct.value ? (this.shown.value.view?.legal ?? []) : []));

  readonly words = wordsFor({
    game: () => this.game.value,
    viewpoint: () => this.viewpoint.value,
    nameOf: (seat) => this.shown.value.cast[seat]?.name ?? "",
  });
  readonly pins = new Pins();
  readonly pacer: Pacer = new Pacer((next, cut) => this.nextCard.pass(next, cut));
  readonly nextCard = new NextCard({
    awaitingAnswer: this.link.awaitingAnswer,
    company: () => ({
      // A move would take the seat back from a stand-in, for someone who may not be there.
      mayPlay:
        this.link.mayRequest.peek() &&
        this.chairs.own.peek()?.presence !== "replaced" &&
        !this.source?.waitsForEveryCard,
      shared: this.terms.peek().shared,
      scripted: this.pacer.pace === Infinity,
    }),
    show: (next, cut) => this.show(next, cut),
    request: (message) => this.link.request(message),
    refuse: (card, view) => this.refuse(card, view),
  });

  private tableTop: TableTop | null = null;
  private source: TableSource | null = null;
  private latest: TableUpdate | null = null;

  constructor(game: GameKind) {
    this.game.value = game;
    // Muting someone takes their name away at once.
    this.chairs.seating.subscribe((seating) => seating && this.presentNames(seating));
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
    this.latest = null;
    batch(() => {
      this.nextCard.forget();
      this.link.delivery.forget();
      this.game.value = source.game;
      this.talk.forget();
      this.chairs.forget(source.watches ?? false);
    });
    this.reopen();
  }

  /** Has the source say anew where the game stands, as after a login. */
  reopen(): void {
    if (!this.source) return;
    this.link.state.value = "connecting";
    this.talk.watchers.value = 0;
    this.link.awaitingAnswer.value = false;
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
    if (news.type === "said") this.talk.hear(news, this.chairs.heard.peek());
    else if (news.type === "watchers") this.talk.watchers.value = news.count;
    else this.followGame(news);
  }

  private followGame(news: News): void {
    batch(() => {
      // Who sits where is no answer to a move.
      const { view } = this.nextCard.unoffered ?? this.shown.value;
      if (news.type !== "seating" || !view?.legal?.length) this.link.awaitingAnswer.value = false;
      if (news.type !== "update") this.nextCard.offerUnlessPlayed();
      this.link.delivery.hear(news);
      this.chairs.hear(news);
      this.absorb(news);
      this.nextCard.offerUnlessPlayed();
      if (this.link.state.value !== "open") this.nextCard.takeBack();
    });
    if (globalThis.document?.hidden) this.pacer.catchUp();
  }

  /** Whether the request went out. */
  newGame(): boolean {
    const rated = preferences.value.rated === true;
    return this.link.request({
      type: "new-game",
      replacing: this.shown.value.game,
      ...this.coming.preferred(),
      rated,
    });
  }

  /** The Yes or OK of the game's window. */
  proceed(): void {
    if (!this.pacer.proceed()) this.act((at) => ({ type: "deal", ...at }));
  }

  /** Opens a table of friends. The viewer's own game waits. */
  invite(name: string, figure: Guest | null = null): void {
    this.link.request({ type: "invite", name, figure, ...this.coming.preferred() });
  }

  takeSeatBack(): void {
    this.pacer.catchUp();
    this.link.tell({ type: "back" });
  }

  start(): void {
    this.link.request({ type: "start" });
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
    this.link.reportIfLost();
    if (!view || !this.link.mayRequest.value) return;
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

  /** The name for a line of the score sheet, counted from 0. */
  makerOf(line: number, { maker }: HandScore): string {
    if (!this.terms.value.shared) return this.words.seatName(maker);
    return this.makers.nameIn(this.shown.value.game, line, maker, this.words);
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

  private act(request: (at: { game: string; seq: number }) => ClientMessage): void {
    const { game, seq } = this.shown.value;
    this.link.reportIfLost();
    if (game !== null && this.mayAct.value) this.link.request(request({ game, seq }));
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
        this.chairs.seatWithoutView.value = news.seat;
        this.looksOn.value = news.looksOn ?? false;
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
        this.link.paused.value = news.paused;
        break;
      case "lost":
        this.link.state.value = "lost";
        this.talk.watchers.value = 0;
        break;
      case "dismissed":
        this.link.state.value = news.reason;
    }
  }

  private admitted(game: GameKind, terms: ShownTerms): void {
    this.link.admitted();
    this.game.value = game;
    this.terms.value = terms;
  }

  private updated(update: TableUpdate): void {
    this.latest = update;
    this.makers.hear(update);
    if (update.view.turn === null) this.talk.handIsOver();
    this.pacer.keepsUp = update.terms.shared;
    const chair = update.view.seat === undefined ? this.chairs.seating.value?.seat : null;
    this.pacer.receive(chair ? { ...update, view: { ...update.view, chair } } : update);
  }

  private vacated(cast: Seating["cast"]): void {
    this.latest = null;
    this.pacer.receive({ type: "vacant", cast });
  }

  private reseated(seating: Seating): void {
    const watches = this.latest?.game === seating.game && this.latest.view.seat === undefined;
    if (this.chairs.inLobby.value && (!watches || this.chairs.hasLostOwn.value)) {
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
    const seat = next.view ? nearSeat(next.view) : (this.chairs.seatWithoutView.peek() ?? 0);
    this.shown.value = { ...next, cast: castSeenFrom(seat, this.chairs.seating.peek()?.cast ?? next.cast) };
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
    if (code === "no-game" || (code === "stale" && !this.chairs.seating.value)) this.reopen();
  }
}
