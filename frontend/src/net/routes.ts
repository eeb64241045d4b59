// Generated from the server's routes by scripts/http_types.py. Do not edit.
export interface paths {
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
         * Advice
         * @description The engine's choice, with the reason that the Tip would give.
         */
        Advice: {
            /** Move */
            move: components["schemas"]["NameTrump"] | components["schemas"]["Kraak"] | components["schemas"]["Bid"] | components["schemas"]["Swap"] | components["schemas"]["Play"];
            /** Reason */
            reason: string;
            /** Params */
            params: {
                [key: string]: string | number;
            };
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
        /** Arrival */
        Arrival: {
            /** Token */
            token: string;
        };
        /**
         * Bid
         * @description Where a seat may pass: sets trump or, without a suit, passes.
         */
        Bid: {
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
        /** Departure */
        Departure: {
            /** Address */
            address: string;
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
        /** Judgement */
        Judgement: {
            /**
             * Verdict
             * @enum {string}
             */
            verdict: "forced" | "stand-in" | "best" | "close" | "better" | "for-the-game" | "mistake";
            /** Outlook */
            outlook: number;
            advice: components["schemas"]["Advice"] | null;
            cost: components["schemas"]["Estimate"] | null;
            game_cost: components["schemas"]["Estimate"] | null;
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
        Kraak: {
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
        /** Link */
        Link: {
            /** Table */
            table: string;
        };
        /** Login */
        Login: {
            /** Login */
            login: string;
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
        NameTrump: {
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
        /** OwnPiece */
        OwnPiece: {
            /** Address */
            address: string;
            /** Title */
            title: string;
            /** Artist */
            artist: string;
        };
        /** Play */
        Play: {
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
        /** Practice */
        Practice: {
            /** Table */
            table: string;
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
        /**
         * Step
         * @description The table after action number `seq`: a move or, without one, a deal.
         */
        Step: {
            /** Seq */
            seq: number;
            /** Move */
            move: components["schemas"]["NameTrump"] | components["schemas"]["Kraak"] | components["schemas"]["Bid"] | components["schemas"]["Swap"] | components["schemas"]["Play"] | null;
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
        };
        /**
         * Swap
         * @description Where there is a stock: gives the seven of trumps for the turned card, or does not.
         */
        Swap: {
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
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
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
                    "application/json": components["schemas"]["Practice"];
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
                "application/json": components["schemas"]["Departure"];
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
