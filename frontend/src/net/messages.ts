// Generated from the server's models by scripts/message_types.py. Do not edit.

export type Message = ClientMessage | ServerMessage;
export type ClientMessage =
  | NewGameRequest
  | InviteRequest
  | SitRequest
  | ChairRequest
  | ReleaseRequest
  | SwapRequest
  | DoorRequest
  | OpennessRequest
  | NextGameRequest
  | CutRequest
  | DealRequest
  | RematchRequest
  | MoveRequest
  | TipRequest
  | SayRequest
  | ChatRequest
  | Ping;
export type ServerMessage =
  Update | PublicUpdate | Vacant | Seating | Said | Watchers | Invited | Paused | Dismissed | Tip | Refused | Pong;

/**
 * On a connection for the deals of a day it starts those, whatever else it asks for.
 */
export interface NewGameRequest {
  type: "new-game";
  replacing: string | null;
  salt?: string | null;
  level?: "beginner" | "club" | "master";
  rules?: HouseRules;
  rated?: boolean;
}
/**
 * A field's metadata gives the rest of its `HouseRule`.
 */
export interface HouseRules {
  trumping: "amsterdam" | "rotterdam" | "rotterdam-no-undertrump";
  under_partner: boolean;
  trump: "named" | "turned" | "free";
  length: "target" | "boom";
  kraken: boolean;
  schoppen_dubbel: boolean;
  roem_in_hand: boolean;
  low_fours: boolean;
  signals: boolean;
  sequences: "best" | "all";
}
/**
 * Opens a table of friends, with the sender as its host.
 */
export interface InviteRequest {
  type: "invite";
  name: string;
  figure?: ("guest" | "silver-bob" | "black-curls" | "silver-beard" | "copper-waves" | "moustache") | null;
  level?: "beginner" | "club" | "master";
  rules?: HouseRules;
}
export interface SitRequest {
  type: "sit";
  seat: number;
  name: string;
  figure?: ("guest" | "silver-bob" | "black-curls" | "silver-beard" | "copper-waves" | "moustache") | null;
}
/**
 * Gives the chair up, starts the game, has a computer player stand in, or takes the seat back.
 */
export interface ChairRequest {
  type: "stand" | "start" | "away" | "back";
}
/**
 * The host frees the chair of the person with this name.
 */
export interface ReleaseRequest {
  type: "release";
  seat: number;
  name: string;
}
/**
 * The host moves someone to another chair, and whoever sat there to theirs.
 */
export interface SwapRequest {
  type: "swap-chairs";
  seat: number;
  to: number;
}
/**
 * The host closes the table to newcomers, or opens it.
 */
export interface DoorRequest {
  type: "door";
  closed: boolean;
}
/**
 * The host lists the table among the open ones or not, and takes watchers or not.
 */
export interface OpennessRequest {
  type: "openness";
  listed: boolean;
  watchers: boolean;
}
/**
 * The host chooses for the game that has yet to start.
 */
export interface NextGameRequest {
  type: "next-game";
  level: "beginner" | "club" | "master";
  rules: HouseRules;
}
/**
 * A browser's salt for the draw, which it sends by itself from a chair in the lobby.
 */
export interface CutRequest {
  type: "cut";
  salt: string;
}
/**
 * Among friends, the deal comes when all have asked for it.
 */
export interface DealRequest {
  game: string;
  seq: number;
  type: "deal";
  salt?: string | null;
}
export interface RematchRequest {
  game: string;
  seq: number;
  type: "rematch";
  salt?: string | null;
}
/**
 * One of the view's legal moves, sent back as it came. Its seat must be the sender's own.
 */
export interface MoveRequest {
  game: string;
  seq: number;
  type: "move";
  move: NameTrump | Kraak | Bid | Swap | Play;
}
export interface NameTrump {
  seat: number;
  suit: "C" | "D" | "H" | "S";
  type: "trump";
}
/**
 * A kraak, rekraak or superkraak, or, when `raises` is false, a pass.
 */
export interface Kraak {
  seat: number;
  raises: boolean;
  type: "kraak";
}
/**
 * Where a seat may pass: sets trump or, without a suit, passes.
 */
export interface Bid {
  seat: number;
  suit: ("C" | "D" | "H" | "S") | null;
  type: "bid";
}
/**
 * Where there is a stock: gives the seven of trumps for the turned card, or does not.
 */
export interface Swap {
  seat: number;
  swaps: boolean;
  type: "swap";
}
export interface Play {
  seat: number;
  card: string;
  type: "play";
}
export interface TipRequest {
  game: string;
  seq: number;
  type: "tip";
}
export interface SayRequest {
  type: "say";
  phrase:
    | "hello"
    | "good-luck"
    | "one-moment"
    | "cheers"
    | "goodbye"
    | "well-played"
    | "nice-roem"
    | "sorry"
    | "pity"
    | "close"
    | "hats-off"
    | "thanks";
}
export interface ChatRequest {
  type: "chat";
  text: string;
}
export interface Ping {
  type: "ping";
}
export interface Update {
  game: string;
  seq: number;
  cast: Character[];
  terms: ShownTerms;
  events: (Milestone | NameTrump1 | Kraak1 | Bid1 | Swap1 | Play1 | StukCalled | TrickTaken)[];
  commitment: string | null;
  proof: Proof | null;
  draw_commitment: string | null;
  view: SeatView;
  type: "update";
}
export interface Character {
  figure:
    | "guest"
    | "silver-bob"
    | "black-curls"
    | "silver-beard"
    | "copper-waves"
    | "moustache"
    | "tesla-mars"
    | "cheng-yi"
    | "tesla-volt";
  name: string | null;
}
/**
 * What a browser needs of a table's terms.
 */
export interface ShownTerms {
  shared: boolean;
  tip: boolean;
  off_record: boolean;
  for_board: boolean;
  coached: boolean;
  rated: boolean;
  matched: boolean;
  pair: boolean;
  evening: boolean;
  round_and_table: [number, number] | null;
  sealed: boolean;
}
/**
 * A moment whose details are all in the view.
 */
export interface Milestone {
  type: "drawn" | "dealt" | "announced" | "scored";
}
export interface NameTrump1 {
  seat: number;
  suit: "C" | "D" | "H" | "S";
  type: "trump";
}
/**
 * A kraak, rekraak or superkraak, or, when `raises` is false, a pass.
 */
export interface Kraak1 {
  seat: number;
  raises: boolean;
  type: "kraak";
}
/**
 * Where a seat may pass: sets trump or, without a suit, passes.
 */
export interface Bid1 {
  seat: number;
  suit: ("C" | "D" | "H" | "S") | null;
  type: "bid";
}
/**
 * Where there is a stock: gives the seven of trumps for the turned card, or does not.
 */
export interface Swap1 {
  seat: number;
  swaps: boolean;
  type: "swap";
}
export interface Play1 {
  seat: number;
  card: string;
  type: "play";
}
export interface StukCalled {
  seat: number;
  type: "stuk";
}
export interface TrickTaken {
  trick: Trick;
  type: "trick";
}
/**
 * A finished trick. Its points leave out the bonus for the last one.
 */
export interface Trick {
  cards: Laid[];
  winner: number;
  points: number;
  roem: Combination[];
}
/**
 * A card face up on the table, and whose it is.
 */
export interface Laid {
  seat: number;
  card: string;
}
export interface Combination {
  kind: "run" | "four" | "stuk";
  cards: string[];
  points: number;
}
/**
 * It gives every card of a deal away, so it is only for a hand that is over.
 */
export interface Proof {
  seq: number;
  secret: string;
  salts: string[];
  seed: string;
}
export interface SeatView {
  phase: ("idle" | "draw" | "game-over") | ("trump" | "kraak" | "bid" | "swap" | "play" | "hand-over");
  game: "klaverjassen" | "klaberjass";
  rules: HouseRules1;
  target: number | null;
  hands_in_game: number | null;
  is_duplicate: boolean;
  level: "beginner" | "club" | "master";
  /**
   * @minItems 2
   * @maxItems 2
   */
  totals: [number, number];
  sheet: HandScore[];
  winner: number | null;
  drawn: Drawn | null;
  hand_number: number;
  course: Course | null;
  stock: Stock | null;
  turn: number | null;
  dealer: number | null;
  next_dealer: number | null;
  card_counts: number[];
  kraak: number;
  multiplier: number;
  doubling_suits: ("C" | "D" | "H" | "S")[];
  announcement_winner: number | null;
  trick_winner: number | null;
  tally: Tally;
  needs: Needs | null;
  seat: number;
  dealt: string[];
  hand: string[];
  legal: (NameTrump1 | Kraak1 | Bid1 | Swap1 | Play1)[];
  refusals: {
    [k: string]:
      | "follow-suit"
      | "beat-trump-lead"
      | "must-trump"
      | "must-overtrump"
      | "must-trump-partner"
      | "must-overtrump-partner"
      | "must-undertrump"
      | "no-undertrump"
      | "not-in-hand"
      | "not-your-turn"
      | "own-team"
      | "wrong-suit"
      | "wrong-phase";
  };
}
/**
 * A field's metadata gives the rest of its `HouseRule`.
 */
export interface HouseRules1 {
  trumping: "amsterdam" | "rotterdam" | "rotterdam-no-undertrump";
  under_partner: boolean;
  trump: "named" | "turned" | "free";
  length: "target" | "boom";
  kraken: boolean;
  schoppen_dubbel: boolean;
  roem_in_hand: boolean;
  low_fours: boolean;
  signals: boolean;
  sequences: "best" | "all";
}
export interface HandScore {
  maker: number;
  trump: "C" | "D" | "H" | "S";
  kraak: number;
  multiplier: number;
  tally: Tally;
  nat: boolean;
  pit: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  undoubled: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  score: [number, number];
}
export interface Tally {
  /**
   * @minItems 2
   * @maxItems 2
   */
  tricks: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  roem: [number, number];
  earned: EarnedRoem[];
}
export interface EarnedRoem {
  seat: number;
  source: "announced" | "trick" | "stuk-in-hand";
  combination: Combination;
}
export interface Drawn {
  rounds: Laid[][];
  winner: number;
}
/**
 * A hand of klaverjassen. Another game overrides what it does differently.
 */
export interface Course {
  voorhand: number;
  maker: number;
  trump: ("C" | "D" | "H" | "S") | null;
  raises: Kraak1[];
  announcements: Combination[][] | null;
  tricks: Trick[];
  trick: Laid[];
  rules: HouseRules1;
  spare: string | null;
  bids: Bid1[];
}
/**
 * What is public about the stock, and what has been said about it.
 */
export interface Stock {
  turned: string;
  bottom: string | null;
  bids: Bid1[];
  swaps: Swap1[];
}
export interface Needs {
  points: number;
  exact: boolean;
}
/**
 * For a watcher, and for a newcomer who waits for the next deal.
 */
export interface PublicUpdate {
  game: string;
  seq: number;
  cast: Character[];
  terms: ShownTerms;
  events: (Milestone | NameTrump1 | Kraak1 | Bid1 | Swap1 | Play1 | StukCalled | TrickTaken)[];
  commitment: string | null;
  proof: Proof | null;
  draw_commitment: string | null;
  view: PublicView;
  type: "public-update";
}
/**
 * What anyone at the table may know, with a seat or without.
 */
export interface PublicView {
  phase: ("idle" | "draw" | "game-over") | ("trump" | "kraak" | "bid" | "swap" | "play" | "hand-over");
  game: "klaverjassen" | "klaberjass";
  rules: HouseRules1;
  target: number | null;
  hands_in_game: number | null;
  is_duplicate: boolean;
  level: "beginner" | "club" | "master";
  /**
   * @minItems 2
   * @maxItems 2
   */
  totals: [number, number];
  sheet: HandScore[];
  winner: number | null;
  drawn: Drawn | null;
  hand_number: number;
  course: Course | null;
  stock: Stock | null;
  turn: number | null;
  dealer: number | null;
  next_dealer: number | null;
  card_counts: number[];
  kraak: number;
  multiplier: number;
  doubling_suits: ("C" | "D" | "H" | "S")[];
  announcement_winner: number | null;
  trick_winner: number | null;
  tally: Tally;
  needs: Needs | null;
}
/**
 * The visitor has no game to come back to.
 */
export interface Vacant {
  cast: Character[];
  draw_commitment: string | null;
  type: "vacant";
}
/**
 * Who is at a shared table.
 */
export interface Seating {
  game: string;
  kind: "klaverjassen" | "klaberjass";
  started: boolean;
  final_totals: [number, number] | null;
  last_finished: string | null;
  seat: number | null;
  host: number;
  leads: boolean;
  closed: boolean;
  target: number;
  level: "beginner" | "club" | "master";
  rules: HouseRules1;
  next: NextGame;
  terms: ShownTerms;
  cast: Character[];
  chairs: ChairState[];
  draw_commitment: string | null;
  awaits_cut: boolean;
  listed: boolean;
  takes_watchers: boolean;
  may_list: boolean;
  talk: "none" | "phrases" | "chat";
  starts_in: number | null;
  type: "seating";
}
export interface NextGame {
  level: "beginner" | "club" | "master";
  rules: HouseRules1;
}
export interface ChairState {
  presence: "computer" | "joining" | "here" | "gone" | "replaced";
  name: string | null;
  figure: ("guest" | "silver-bob" | "black-curls" | "silver-beard" | "copper-waves" | "moustache") | null;
  connected: boolean;
  ready: boolean;
  seconds_left: number | null;
}
export interface Said {
  seat: number | null;
  phrase:
    | (
        | "hello"
        | "good-luck"
        | "one-moment"
        | "cheers"
        | "goodbye"
        | "well-played"
        | "nice-roem"
        | "sorry"
        | "pity"
        | "close"
        | "hats-off"
        | "thanks"
      )
    | null;
  text: string | null;
  type: "said";
}
export interface Watchers {
  count: number;
  type: "watchers";
}
export interface Invited {
  table: string;
  type: "invited";
}
/**
 * Whether the database is away.
 */
export interface Paused {
  paused: boolean;
  type: "paused";
}
/**
 * This connection is over, and should not be made again without asking.
 */
export interface Dismissed {
  reason:
    | "logged-out"
    | "expired"
    | "other-login"
    | "taken-over"
    | "moved"
    | "revoked"
    | "erased"
    | "no-cookie"
    | "no-table"
    | "no-watchers"
    | "club-full"
    | "too-many-connections";
  type: "dismissed";
}
export interface Tip {
  seq: number;
  move: NameTrump1 | Kraak1 | Bid1 | Swap1 | Play1;
  why: Explanation;
  type: "tip";
}
export interface Explanation {
  sentences: Sentence[];
  theme:
    | ("tricks" | "trumping" | "points" | "roem" | "choosing" | "drawing" | "tens" | "counting" | "signals" | "kraken")
    | null;
  figures: Figures | null;
  outdone_by: NameTrump1 | Kraak1 | Bid1 | Swap1 | Play1 | null;
}
export interface Sentence {
  code: string;
  params: {
    [k: string]: string | number;
  };
}
/**
 * A move against another, over the same imagined deals.
 */
export interface Figures {
  move: NameTrump1 | Kraak1 | Bid1 | Swap1 | Play1;
  instead: NameTrump1 | Kraak1 | Bid1 | Swap1 | Play1;
  deals: number;
  gain: number;
  chance: number;
  other_chance: number;
}
export interface Refused {
  code:
    | (
        | "follow-suit"
        | "beat-trump-lead"
        | "must-trump"
        | "must-overtrump"
        | "must-trump-partner"
        | "must-overtrump-partner"
        | "must-undertrump"
        | "no-undertrump"
        | "not-in-hand"
        | "not-your-turn"
        | "own-team"
        | "wrong-suit"
        | "wrong-phase"
      )
    | (
        | "stale"
        | "no-game"
        | "not-your-seat"
        | "unavailable"
        | "tip-for-members"
        | "no-tip"
        | "bad-name"
        | "name-taken"
        | "seat-taken"
        | "table-closed"
        | "already-started"
        | "not-the-host"
        | "too-many-tables"
        | "played-already"
        | "no-such-day"
        | "no-talk"
        | "after-the-hand"
        | "talk-too-fast"
        | "no-open-tables"
      )
    | ("malformed" | "too-large" | "too-fast");
  detail: string;
  type: "refused";
}
export interface Pong {
  type: "pong";
}
