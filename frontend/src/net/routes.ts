// Generated from the server's routes by scripts/http_types.py. Do not edit.
export interface paths {
    "/_room/cast": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Cast */
        get: operations["cast__room_cast_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Room Daily
         * @description Without a `day`, the one that the visitor is in the middle of, or else today.
         */
        get: operations["room_daily__room_daily_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/games/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Past Table
         * @description Of any game that the visitor may review.
         */
        get: operations["past_table__room_games__game__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/games/{game}/luck": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Luck */
        get: operations["luck__room_games__game__luck_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/motion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Clips
         * @description Read on every request, so that an import needs no restart.
         */
        get: operations["clips__room_motion_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/music": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Own Music */
        get: operations["own_music__room_music_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/outcome/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Outcome */
        get: operations["outcome__room_outcome__game__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/prices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Prices */
        get: operations["prices__room_prices_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/review/{game}/{hand}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Record */
        get: operations["record__room_review__game___hand__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/review/{game}/{hand}/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Analysis */
        get: operations["analysis__room_review__game___hand__analysis_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/review/{game}/{hand}/why/{seq}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Why
         * @description Any seat's move, judged from what that seat knew.
         */
        get: operations["why__room_review__game___hand__why__seq__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/school": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** School */
        get: operations["school__room_school_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/school/lessons/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lesson */
        get: operations["lesson__room_school_lessons__name__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/school/puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Puzzle */
        get: operations["puzzle__room_school_puzzle_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/scoreboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Room Scoreboard */
        get: operations["room_scoreboard__room_scoreboard_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Own Tables */
        get: operations["own_tables__room_tables_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Me */
        get: operations["me_api_me_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Own Games
         * @description Someone whom the club does not know has none.
         */
        get: operations["own_games_api_me_games_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Listed Tables */
        get: operations["listed_tables_api_tables_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/qr": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Qr */
        post: operations["qr__room_qr_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/review/{game}/{hand}/practice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Practice */
        post: operations["practice__room_review__game___hand__practice_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/school/game": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Coached Game */
        post: operations["coached_game__room_school_game_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/school/lessons/{name}/{step}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try Step */
        post: operations["try_step__room_school_lessons__name___step__post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/school/puzzles/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try Puzzle */
        post: operations["try_puzzle__room_school_puzzles__name__post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/tables/find": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find Table */
        post: operations["find_table__room_tables_find_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/tables/{table}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Link To
         * @description A new one, since only the hashes of the others are kept.
         */
        post: operations["link_to__room_tables__table__link_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/transfer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Offer */
        post: operations["offer__room_transfer_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/_room/transfer/arrival": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Complete */
        post: operations["complete__room_transfer_arrival_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/vip/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log In Vip */
        post: operations["log_in_vip_api_vip_login_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/vip/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log Out */
        post: operations["log_out_api_vip_logout_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Address
         * @description Behind a proxy only the browser knows the club's whole address.
         */
        Address: {
            /** Address */
            address: string;
        };
        /**
         * Analysis
         * @description A judgement for each of the record's own turns, as far as they have got.
         */
        Analysis: {
            /** Judgements */
            judgements: components["schemas"]["Judgement"][];
            /** Done */
            done: boolean;
        };
        /** Answer */
        Answer: {
            /** Is Right */
            is_right: boolean;
            why: components["schemas"]["Explanation"] | null;
            /** Updates */
            updates: unknown[];
        };
        /** Arrival */
        Arrival: {
            /** Token */
            token: string;
        };
        /** Attempt */
        Attempt: {
            /** Move */
            move: components["schemas"]["NameTrump-Input"] | components["schemas"]["Kraak-Input"] | components["schemas"]["Bid-Input"] | components["schemas"]["Swap-Input"] | components["schemas"]["Play-Input"];
            /**
             * Is First
             * @default true
             */
            is_first: boolean;
        };
        /**
         * Bid
         * @description Where a seat may pass: sets trump or, without a suit, passes.
         */
        "Bid-Input": {
            /** Seat */
            seat: number;
            /** Suit */
            suit: ("C" | "D" | "H" | "S") | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
        };
        /**
         * Bid
         * @description Where a seat may pass: sets trump or, without a suit, passes.
         */
        "Bid-Output": {
            /** Seat */
            seat: number;
            /** Suit */
            suit: ("C" | "D" | "H" | "S") | null;
            /**
             * Type
             * @default bid
             * @constant
             */
            type: "bid";
        };
        /** Change */
        Change: {
            /** Before */
            before: number;
            /** After */
            after: number;
        };
        /** Character */
        Character: {
            /**
             * Figure
             * @enum {string}
             */
            figure: "guest" | "silver-bob" | "black-curls" | "silver-beard" | "copper-waves" | "moustache" | "tesla-mars" | "cheng-yi" | "tesla-volt";
            /** Name */
            name: string | null;
        };
        /**
         * Clip
         * @description Ten frames a second, each a rotation vector in milliradians for every one of JOINTS.
         */
        Clip: {
            /**
             * Format
             * @constant
             */
            format: 1;
            /** Name */
            name: string;
            /** Stretches */
            stretches: number[][][];
        };
        /** Combination */
        Combination: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "run" | "four" | "stuk";
            /** Cards */
            cards: string[];
            /** Points */
            points: number;
        };
        /**
         * Count
         * @description About the other seats. In a game with a stock, a card that is out may lie in that.
         */
        Count: {
            /** Out */
            out: string[];
            /** Highest */
            highest: string[];
            /** Voids */
            voids: components["schemas"]["Void"][];
            /** Shown */
            shown: components["schemas"]["Laid"][];
        };
        /** DealResult */
        DealResult: {
            /** Lead */
            lead: number;
            /** Percent */
            percent: number;
            /** Best */
            best: number;
            /** Median */
            median: number;
            /** Levels */
            levels: {
                [key: string]: number;
            };
            parting: components["schemas"]["Parting"] | null;
        };
        /** EarnedRoem */
        EarnedRoem: {
            /** Seat */
            seat: number;
            /**
             * Source
             * @enum {string}
             */
            source: "announced" | "trick" | "stuk-in-hand";
            combination: components["schemas"]["Combination"];
        };
        /** Entry */
        Entry: {
            /** Name */
            name: string;
            /** Vip */
            vip: boolean;
            /** Score */
            score: number;
            /** Difference */
            difference: number;
        };
        /** Estimate */
        Estimate: {
            /** Mean */
            mean: number;
            /** Error */
            error: number;
        };
        /** Explanation */
        Explanation: {
            /** Sentences */
            sentences: components["schemas"]["Sentence"][];
            /** Theme */
            theme: ("tricks" | "trumping" | "points" | "roem" | "choosing" | "drawing" | "tens" | "counting" | "signals" | "kraken") | null;
            figures: components["schemas"]["Figures"] | null;
            /** Outdone By */
            outdone_by: components["schemas"]["NameTrump-Output"] | components["schemas"]["Kraak-Output"] | components["schemas"]["Bid-Output"] | components["schemas"]["Swap-Output"] | components["schemas"]["Play-Output"] | null;
        };
        /**
         * Figures
         * @description A move against another, over the same imagined deals.
         */
        Figures: {
            /** Move */
            move: components["schemas"]["NameTrump-Output"] | components["schemas"]["Kraak-Output"] | components["schemas"]["Bid-Output"] | components["schemas"]["Swap-Output"] | components["schemas"]["Play-Output"];
            /** Instead */
            instead: components["schemas"]["NameTrump-Output"] | components["schemas"]["Kraak-Output"] | components["schemas"]["Bid-Output"] | components["schemas"]["Swap-Output"] | components["schemas"]["Play-Output"];
            /** Deals */
            deals: number;
            /** Gain */
            gain: number;
            /** Chance */
            chance: number;
            /** Other Chance */
            other_chance: number;
        };
        /** HTTPValidationError */
        HTTPValidationError: {
            /** Detail */
            detail: components["schemas"]["ValidationError"][];
        };
        /**
         * HandRecord
         * @description Deals that everyone passed belong to the hand that followed them.
         */
        HandRecord: {
            /** Number */
            number: number;
            /** Seat */
            seat: number;
            /** Steps */
            steps: components["schemas"]["Step"][];
            /** Own Turns */
            own_turns: number[];
            score: components["schemas"]["HandScore"];
            /**
             * Held By Others
             * @default []
             */
            held_by_others: number[];
        };
        /** HandScore */
        HandScore: {
            /** Maker */
            maker: number;
            /**
             * Trump
             * @enum {string}
             */
            trump: "C" | "D" | "H" | "S";
            /** Kraak */
            kraak: number;
            /** Multiplier */
            multiplier: number;
            tally: components["schemas"]["Tally"];
            /** Nat */
            nat: boolean;
            /** Pit */
            pit: number | null;
            /** Undoubled */
            undoubled: (number)[];
            /** Score */
            score: (number)[];
        };
        /**
         * HouseRules
         * @description A field's metadata gives the rest of its `HouseRule`.
         */
        HouseRules: {
            /**
             * Trumping
             * @default amsterdam
             * @enum {string}
             */
            trumping: "amsterdam" | "rotterdam" | "rotterdam-no-undertrump";
            /**
             * Under Partner
             * @default false
             */
            under_partner: boolean;
            /**
             * Trump
             * @default named
             * @enum {string}
             */
            trump: "named" | "turned" | "free";
            /**
             * Length
             * @default target
             * @enum {string}
             */
            length: "target" | "boom";
            /**
             * Kraken
             * @default true
             */
            kraken: boolean;
            /**
             * Schoppen Dubbel
             * @default true
             */
            schoppen_dubbel: boolean;
            /**
             * Roem In Hand
             * @default true
             */
            roem_in_hand: boolean;
            /**
             * Low Fours
             * @default false
             */
            low_fours: boolean;
            /**
             * Signals
             * @default false
             */
            signals: boolean;
            /**
             * Sequences
             * @default best
             * @enum {string}
             */
            sequences: "best" | "all";
        };
        /** Judgement */
        Judgement: {
            /**
             * Verdict
             * @enum {string}
             */
            verdict: "forced" | "stand-in" | "best" | "close" | "better" | "for-the-game" | "mistake";
            /** Outlook */
            outlook: number;
            /** Advice */
            advice: components["schemas"]["NameTrump-Output"] | components["schemas"]["Kraak-Output"] | components["schemas"]["Bid-Output"] | components["schemas"]["Swap-Output"] | components["schemas"]["Play-Output"] | null;
            why: components["schemas"]["Explanation"] | null;
            cost: components["schemas"]["Estimate"] | null;
            game_cost: components["schemas"]["Estimate"] | null;
            /**
             * Good Cards
             * @default []
             */
            good_cards: string[];
        };
        /** KnownTable */
        KnownTable: {
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "klaverjassen" | "klaberjass";
            /** Others */
            others: string[];
            /** Is Live */
            is_live: boolean;
        };
        /**
         * Kraak
         * @description A kraak, rekraak or superkraak, or, when `raises` is false, a pass.
         */
        "Kraak-Input": {
            /** Seat */
            seat: number;
            /** Raises */
            raises: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "kraak";
        };
        /**
         * Kraak
         * @description A kraak, rekraak or superkraak, or, when `raises` is false, a pass.
         */
        "Kraak-Output": {
            /** Seat */
            seat: number;
            /** Raises */
            raises: boolean;
            /**
             * Type
             * @default kraak
             * @constant
             */
            type: "kraak";
        };
        /**
         * Laid
         * @description A card face up on the table, and whose it is.
         */
        Laid: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** LessonStep */
        LessonStep: {
            /** Ask */
            ask: {
                [key: string]: string;
            };
            /** Done */
            done: {
                [key: string]: string;
            };
            /** Updates */
            updates: unknown[];
            known: components["schemas"]["Count"] | null;
        };
        /** Link */
        Link: {
            /** Table */
            table: string;
        };
        /** Listed */
        Listed: {
            /** Name */
            name: string;
            /** Title */
            title: {
                [key: string]: string;
            };
            /** Is Done */
            is_done: boolean;
        };
        /** ListedTable */
        ListedTable: {
            /**
             * Game
             * @enum {string}
             */
            game: "klaverjassen" | "klaberjass";
            rules: components["schemas"]["HouseRules"];
            /** Rated */
            rated: boolean;
            /** People */
            people: number;
            /** Free */
            free: number;
            /** Join */
            join: string | null;
            /** Watch */
            watch: string | null;
        };
        /** ListedTables */
        ListedTables: {
            /** Tables */
            tables: components["schemas"]["ListedTable"][];
        };
        /** Login */
        Login: {
            /** Login */
            login: string;
        };
        /**
         * Luck
         * @description The viewer's side's score less the other's, over the whole game.
         */
        Luck: {
            /** Lead */
            lead: number;
            /** Par */
            par: number | null;
            /** Better */
            better: number;
            /** Worse */
            worse: number;
            rating: components["schemas"]["Change"] | null;
        };
        /** Me */
        Me: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "guest" | "vip" | "member";
            /** Name */
            name: string | null;
            /** Target */
            target: number;
        };
        /** NameTrump */
        "NameTrump-Input": {
            /** Seat */
            seat: number;
            /**
             * Suit
             * @enum {string}
             */
            suit: "C" | "D" | "H" | "S";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trump";
        };
        /** NameTrump */
        "NameTrump-Output": {
            /** Seat */
            seat: number;
            /**
             * Suit
             * @enum {string}
             */
            suit: "C" | "D" | "H" | "S";
            /**
             * Type
             * @default trump
             * @constant
             */
            type: "trump";
        };
        /** Outcome */
        Outcome: {
            /** Own */
            own: number;
            /** Others */
            others: number;
            /** Won */
            won: boolean;
        };
        /** OwnGame */
        OwnGame: {
            /** Id */
            id: string;
            /**
             * Game
             * @enum {string}
             */
            game: "klaverjassen" | "klaberjass";
            /**
             * Ended
             * Format: date-time
             */
            ended: string;
            /** Totals */
            totals: (number)[];
            /** Won */
            won: boolean;
        };
        /** OwnGames */
        OwnGames: {
            /** Games */
            games: components["schemas"]["OwnGame"][];
            /** Next */
            next: string | null;
        };
        /** OwnPiece */
        OwnPiece: {
            /** Address */
            address: string;
            /** Title */
            title: string;
            /** Artist */
            artist: string;
        };
        /** OwnResult */
        OwnResult: {
            /** Deals */
            deals: components["schemas"]["DealResult"][];
            /** Percent */
            percent: number;
            /** Place */
            place: number | null;
        };
        /**
         * Parting
         * @description The first choice in which the best result differs from the viewer's.
         */
        Parting: {
            /** Trick */
            trick: number;
            /** Own */
            own: string | boolean | null;
            /** Best */
            best: string | boolean | null;
        };
        /** PastTable */
        PastTable: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "klaverjassen" | "klaberjass";
            /** Seat */
            seat: number;
            /** Cast */
            cast: components["schemas"]["Character"][];
            /** Sheet */
            sheet: components["schemas"]["HandScore"][];
        };
        /** Play */
        "Play-Input": {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
        };
        /** Play */
        "Play-Output": {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            /**
             * Type
             * @default play
             * @constant
             */
            type: "play";
        };
        /** PracticeRequest */
        PracticeRequest: {
            /** Seq */
            seq: number;
        };
        /** Quote */
        Quote: {
            /**
             * Status
             * @enum {string}
             */
            status: "live" | "stale" | "missing";
            /** Price */
            price: number | null;
            /** Change */
            change: number | null;
            /**
             * History
             * @default []
             */
            history: number[];
        };
        /** RoomDaily */
        RoomDaily: {
            /**
             * Day
             * Format: date
             */
            day: string;
            /** Is Today */
            is_today: boolean;
            /** May Begin */
            may_begin: boolean;
            /**
             * Closes At
             * Format: date-time
             */
            closes_at: string;
            /** Earlier */
            earlier: string | null;
            /** Later */
            later: string | null;
            /** Entries */
            entries: number;
            /** Is Complete */
            is_complete: boolean;
            /** Standings */
            standings: components["schemas"]["Standing"][];
            own: components["schemas"]["OwnResult"] | null;
            /** Streak */
            streak: number;
            /** Promise */
            promise: string;
            /** Secret */
            secret: string | null;
        };
        /** RoomScoreboard */
        RoomScoreboard: {
            /** Month */
            month: string;
            /** Entries */
            entries: components["schemas"]["Entry"][];
            /** Earlier */
            earlier: string | null;
            /** Later */
            later: string | null;
            /** Partner */
            partner: string;
            /** Own */
            own: number | null;
        };
        /** School */
        School: {
            /** Cast */
            cast: components["schemas"]["Character"][];
            /** Lessons */
            lessons: components["schemas"]["Listed"][];
            /** Has Played Game */
            has_played_game: boolean;
            /** Themes */
            themes: ("tricks" | "trumping" | "points" | "roem" | "choosing" | "drawing" | "tens" | "counting" | "signals" | "kraken")[];
        };
        /** Search */
        Search: {
            /** Name */
            name: string;
            /**
             * Game
             * @default klaverjassen
             * @enum {string}
             */
            game: "klaverjassen" | "klaberjass";
            /** Figure */
            figure: ("guest" | "silver-bob" | "black-curls" | "silver-beard" | "copper-waves" | "moustache") | null;
            /**
             * Rated
             * @default false
             */
            rated: boolean;
            /**
             * With Partner
             * @default false
             */
            with_partner: boolean;
        };
        /** Sentence */
        Sentence: {
            /** Code */
            code: string;
            /** Params */
            params: {
                [key: string]: string | number;
            };
        };
        /** SetPuzzle */
        SetPuzzle: {
            /** Id */
            id: string;
            /**
             * Theme
             * @enum {string}
             */
            theme: "tricks" | "trumping" | "points" | "roem" | "choosing" | "drawing" | "tens" | "counting" | "signals" | "kraken";
            /** Difficulty */
            difficulty: number | null;
            /** Updates */
            updates: unknown[];
            known: components["schemas"]["Count"];
            /** Level */
            level: number;
            /** Solved */
            solved: number;
        };
        /** Standing */
        Standing: {
            /** Place */
            place: number;
            /** Name */
            name: string | null;
            /** Level */
            level: ("beginner" | "club" | "master") | null;
            /** Percent */
            percent: number;
            /** Is Own */
            is_own: boolean;
        };
        /**
         * Step
         * @description The table after action number `seq`: a move or, without one, a deal.
         */
        Step: {
            /** Seq */
            seq: number;
            /** Move */
            move: components["schemas"]["NameTrump-Output"] | components["schemas"]["Kraak-Output"] | components["schemas"]["Bid-Output"] | components["schemas"]["Swap-Output"] | components["schemas"]["Play-Output"] | null;
            /** Dealer */
            dealer: number;
            /** Held */
            held: string[][];
            /** Trick */
            trick: components["schemas"]["Laid"][];
            /** Trick Number */
            trick_number: number;
            /** Taker */
            taker: number | null;
            /** Trick Roem */
            trick_roem: number;
            /** Trump */
            trump: ("C" | "D" | "H" | "S") | null;
            /** Maker */
            maker: number | null;
            /** Kraak */
            kraak: number;
            /** Multiplier */
            multiplier: number;
            /** Turned */
            turned: string | null;
            /** Bottom */
            bottom: string | null;
            /** Points */
            points: (number)[];
            /** Roem */
            roem: (number)[];
            known: components["schemas"]["Count"] | null;
        };
        /**
         * Swap
         * @description Where there is a stock: gives the seven of trumps for the turned card, or does not.
         */
        "Swap-Input": {
            /** Seat */
            seat: number;
            /** Swaps */
            swaps: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "swap";
        };
        /**
         * Swap
         * @description Where there is a stock: gives the seven of trumps for the turned card, or does not.
         */
        "Swap-Output": {
            /** Seat */
            seat: number;
            /** Swaps */
            swaps: boolean;
            /**
             * Type
             * @default swap
             * @constant
             */
            type: "swap";
        };
        /** Tally */
        Tally: {
            /**
             * Tricks
             * @default [
             *       0,
             *       0
             *     ]
             */
            tricks: (number)[];
            /**
             * Points
             * @default [
             *       0,
             *       0
             *     ]
             */
            points: (number)[];
            /**
             * Roem
             * @default [
             *       0,
             *       0
             *     ]
             */
            roem: (number)[];
            /**
             * Earned
             * @default []
             */
            earned: components["schemas"]["EarnedRoem"][];
        };
        /** TransferLink */
        TransferLink: {
            /** Link */
            link: string;
            /** Qr */
            qr: string[];
            /** Minutes */
            minutes: number;
        };
        /**
         * Trick
         * @description A finished trick. Its points leave out the bonus for the last one.
         */
        Trick: {
            /** Cards */
            cards: components["schemas"]["Laid"][];
            /** Winner */
            winner: number;
            /** Points */
            points: number;
            /** Roem */
            roem: components["schemas"]["Combination"][];
        };
        /** ValidationError */
        ValidationError: {
            /** Location */
            loc: (string | number)[];
            /** Message */
            msg: string;
            /** Error Type */
            type: string;
            /** Input */
            input: unknown;
            /** Context */
            ctx: Record<string, never>;
        };
        /** Void */
        Void: {
            /** Seat */
            seat: number;
            /**
             * Suit
             * @enum {string}
             */
            suit: "C" | "D" | "H" | "S";
            /**
             * How
             * @enum {string}
             */
            how: "showed-out" | "did-not-trump";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    cast__room_cast_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"][];
                };
            };
        };
    };
    room_daily__room_daily_get: {
        parameters: {
            query?: {
                day?: string | null;
                wait?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomDaily"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    past_table__room_games__game__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastTable"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    luck__room_games__game__luck_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Luck"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    clips__room_motion_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Clip"][];
                };
            };
        };
    };
    own_music__room_music_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: components["schemas"]["OwnPiece"][];
                    };
                };
            };
        };
    };
    outcome__room_outcome__game__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Outcome"] | null;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    prices__room_prices_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: components["schemas"]["Quote"];
                    } | null;
                };
            };
        };
    };
    record__room_review__game___hand__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
                hand: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HandRecord"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    analysis__room_review__game___hand__analysis_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
                hand: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    why__room_review__game___hand__why__seq__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seq: number;
                game: string;
                hand: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    school__room_school_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["School"];
                };
            };
        };
    };
    lesson__room_school_lessons__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonStep"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    puzzle__room_school_puzzle_get: {
        parameters: {
            query?: {
                theme?: ("tricks" | "trumping" | "points" | "roem" | "choosing" | "drawing" | "tens" | "counting" | "signals" | "kraken") | "own" | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SetPuzzle"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    room_scoreboard__room_scoreboard_get: {
        parameters: {
            query?: {
                month?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomScoreboard"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    own_tables__room_tables_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnownTable"][];
                };
            };
        };
    };
    me_api_me_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
        };
    };
    own_games_api_me_games_get: {
        parameters: {
            query?: {
                after?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnGames"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    listed_tables_api_tables_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedTables"];
                };
            };
        };
    };
    qr__room_qr_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Address"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    practice__room_review__game___hand__practice_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
                hand: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PracticeRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    coached_game__room_school_game_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
        };
    };
    try_step__room_school_lessons__name___step__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
                step: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Attempt"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Answer"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    try_puzzle__room_school_puzzles__name__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Attempt"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Answer"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    find_table__room_tables_find_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Search"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    link_to__room_tables__table__link_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    offer__room_transfer_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Address"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TransferLink"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    complete__room_transfer_arrival_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Arrival"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": boolean;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    log_in_vip_api_vip_login_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Login"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    log_out_api_vip_logout_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
        };
    };
}
