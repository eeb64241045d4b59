"""Checks the sentences of a reason against a seat's view. It shares no code with the product.

`CLAIMS` has, for each code, all that its sentence states as a fact. A guess needs to be possible, no more.
"""

from types import SimpleNamespace

RUN, PLAIN, TRUMP = "789TJQKA", "789JQKTA", "78QKTA9J"
VALUES = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


class Seat:
    def __init__(self, view, move):
        course = view.course
        self.me, self.hand, self.trump, self.seats = view.seat, list(view.hand), course.trump, course.seats
        self.view, self.move, self.maker, self.rules = view, move, course.maker, course.rules
        self.card = getattr(move, "card", None)
        self.trick = [(laid.seat, laid.card) for laid in course.trick]
        self.past = [[(laid.seat, laid.card) for laid in trick.cards] for trick in course.tricks]
        seen = {card for trick in (*self.past, self.trick) for _, card in trick} | set(self.hand)
        self.shown = {
            card: seat
            for seat, own in enumerate(course.announcements or ())
            for it in own
            for card in it.cards
        }
        if stock := view.stock:
            swapper = next((swap.seat for swap in stock.swaps if swap.swaps), None)
            seen |= {stock.bottom, stock.turned if swapper is None else "7" + stock.turned[1]}
            self.shown |= {} if swapper is None else {stock.turned: swapper}
        self.out = [rank + suit for suit in "CDHS" for rank in RUN if rank + suit not in seen]
        self.behind = [(self.me + step) % self.seats for step in range(1, self.seats - len(self.trick))]
        self.foes = [seat for seat in range(self.seats) if (seat - self.me) % 2]
        self.maat = (self.me + 2) % 4 if self.seats == 4 else None
        self.plays = self.maker not in self.foes

    def rank(self, card):
        return (TRUMP if card[1] == self.trump else PLAIN).index(card[0])

    def points(self, card):
        return (VALUES | {"J": 20, "9": 14} if card[1] == self.trump else VALUES).get(card[0], 0)

    def over(self, card, other):
        return self.rank(card) > self.rank(other) if card[1] == other[1] else card[1] == self.trump

    def best(self, trick):
        return max(
            trick, key=lambda it: (it[1][1] == self.trump, it[1][1] == trick[0][1][1], self.rank(it[1]))
        )

    def after(self, card):
        return self.best([*self.trick, (self.me, card)])

    def takes(self, card):
        return self.after(card)[0] == self.me

    def showed_out(self, seat, suit):
        tricks = (trick for trick in (*self.past, self.trick) if trick and trick[0][1][1] == suit)
        return any(who == seat and card[1] != suit for trick in tricks for who, card in trick)

    def lacks(self, seat, suit):
        if self.showed_out(seat, suit) or suit != self.trump:
            return self.showed_out(seat, suit)
        for trick in (*self.past, self.trick):
            for place, (who, card) in enumerate(trick):
                suits = [each[1] for _, each in trick[: place + 1]]
                discards = who == seat and card[1] != suits[0] and self.trump not in suits
                if discards and (
                    (self.best(trick[:place])[0] - seat) % 2 or self.rules.trumping != "amsterdam"
                ):
                    return True
        return False

    def may_hold(self, seat):
        return [
            card for card in self.out if self.shown.get(card, seat) == seat and not self.lacks(seat, card[1])
        ]

    def may_play_over(self, seat, card):
        led = [*self.trick, (self.me, card)][0][1][1]
        must_follow = any(self.shown.get(each) == seat and each[1] == led for each in self.out)
        possible = (each for each in self.may_hold(seat) if each[1] == led or not must_follow)
        return [each for each in possible if self.over(each, self.after(card)[1])]

    def ours(self, card):
        threats = (self.may_play_over(seat, card) for seat in self.behind if seat in self.foes)
        return self.after(card)[0] not in self.foes and not any(threats)

    def theirs(self, card):
        return self.after(card)[0] in self.foes and not (
            self.maat in self.behind and self.may_play_over(self.maat, card)
        )

    def of(self, suit, cards=None):
        return [card for card in (self.hand if cards is None else cards) if card[1] == suit]

    def higher(self, card):
        return [each for each in self.of(card[1], self.out) if self.over(each, card)]

    def roem(self, *cards, table=True):
        cards = {*cards, *(card for _, card in self.trick if table)}
        runs = [
            len(list(ranks))
            for suit in "CDHS"
            for ranks in "".join("x" if rank + suit in cards else " " for rank in RUN).split()
        ]
        total = {3: 20, 4: 50}.get(max(runs, default=0), 0) + 20 * (
            {"K" + self.trump, "Q" + self.trump} <= cards
        )
        if len(cards) == 4 and len(ranks := {card[0] for card in cards}) == 1:
            total += {"J": 200}.get(rank := ranks.pop(), 100 * (rank not in "789" or self.rules.low_fours))
        return total if self.seats == 4 else 0

    def completes(self, card, *more):
        is_possible = all(any(each in self.may_hold(seat) for seat in self.behind) for each in more)
        return is_possible and len(more) <= len(self.behind) and self.roem(card, *more) > self.roem(*more)

    def may_ruff(self, seats, best):
        is_possible = any(self.of(self.trump, self.may_hold(seat)) for seat in seats if seat in self.behind)
        return is_possible and (best in self.hand or best in [card for _, card in self.trick])

    def is_entry(self, card):
        may_be_led = card[1] == self.trump or any(self.of(card[1], self.may_hold(it)) for it in self.foes)
        return card in self.hand and not self.higher(card) and may_be_led

    def must_trump_over(self, card, kept):
        legal = [move.card for move in self.view.legal]
        is_forced = all(each[1] == self.trump and self.takes(each) for each in legal)
        return is_forced and kept in legal and self.over(kept, card)

    def holding(self, suit, count, jack, nine):
        honours = ("J" + suit in self.hand, "9" + suit in self.hand)
        return len(self.of(suit)) == count and honours == (jack, nine)

    def named(self):
        return getattr(self.move, "suit", None) or self.trump

    def tricks_of(self, foes):
        return sum((self.best(trick)[0] in self.foes) == foes for trick in self.past)

    def needed(self):
        return self.view.needs.points

    def said_by_maat(self, suit):
        firsts = (
            card
            for trick in self.past
            for place, (seat, card) in enumerate(trick)
            if seat == self.maat
            and card[1] == suit != trick[0][1][1]
            and self.best(trick[:place])[0] == self.me
        )
        return next(firsts, "  ")[0]


def _guess(*_):
    return True


CLAIMS = {
    "only-card": lambda s, p: len(s.view.legal) == 1,
    "no-seven": lambda s, p: "7" + s.trump not in s.hand,
    "touching": lambda s, p: p.card[1] == p.instead[1] and s.higher(p.card) == s.higher(p.instead),
    "you-go-nat": lambda s, p: s.plays,
    "they-go-nat": lambda s, p: not s.plays,
    "avoids-nat": lambda s, p: s.plays,
    "forces-nat": lambda s, p: not s.plays,
    "you-need": lambda s, p: s.plays and p.count == s.needed(),
    "they-need": lambda s, p: not s.plays and p.count == s.needed(),
    "for-the-game": lambda s, p: bool(s.view.target or s.view.hands_in_game),
    "exception-2": lambda s, p: s.plays and not s.trick and "J" + s.trump in s.hand and s.card[1] != s.trump,
    "exception-3": lambda s, p: not s.trick and s.card[1] == s.trump,
    "exception-4": lambda s, p: s.card[0] == "T" and "A" + s.card[1] in s.out,
    "exception-5": lambda s, p: s.best(s.trick)[0] == s.maat and s.card[1] == s.trump != s.trick[0][1][1],
    "exception-6": lambda s, p: s.card[0] == "A" and s.card[1] not in (s.trump, s.trick[0][1][1]),
    "exception-7": lambda s, p: s.card[0] in "AT" and s.may_ruff(s.foes, s.card),
    "exception-8": lambda s, p: s.card[0] in "AT" and s.after(s.card)[0] == s.maat,
    "yours": lambda s, p: s.takes(s.card) and s.ours(s.card),
    "maat-has-it": lambda s, p: s.after(s.card)[0] == s.maat and s.ours(s.card),
    "likely-yours": lambda s, p: s.takes(s.card),
    "likely-ours": lambda s, p: not s.theirs(s.card),
    "lost": lambda s, p: s.theirs(s.card),
    "likely-lost": lambda s, p: not s.ours(s.card),
    "may-ruff": lambda s, p: (
        s.showed_out(p.seat, p.suit) and p.seat in s.foes and s.may_ruff([p.seat], p.best)
    ),
    "few-out": lambda s, p: len(s.of(p.suit, s.out)) == p.count and s.may_ruff(s.foes, p.best),
    "none-out": lambda s, p: not s.of(p.suit, s.out) and s.may_ruff(s.foes, p.best),
    "holds-higher": lambda s, p: p.higher in s.higher(p.best) and s.shown[p.higher] == p.seat,
    "higher-out": lambda s, p: p.higher in s.out and s.over(p.higher, p.best),
    "showed-out": lambda s, p: s.showed_out(p.seat, p.suit),
    "highest": lambda s, p: not s.higher(p.best) and not any(s.over(it, p.best) for it in s.of(p.suit)),
    "only-yours-higher": lambda s, p: not s.higher(p.best) and any(s.over(it, p.best) for it in s.of(p.suit)),
    "trumps-out": lambda s, p: len(s.of(s.trump, s.out)) == p.count > 0,
    "no-trumps-out": lambda s, p: not s.of(s.trump, s.out),
    "they-lack-trumps": lambda s, p: all(s.lacks(seat, s.trump) for seat in s.foes),
    "they-lack-suit": lambda s, p: all(s.showed_out(seat, p.suit) for seat in s.foes),
    "smear": lambda s, p: s.points(p.card) == p.points > 0 and not s.takes(p.card),
    "best-chance-home": lambda s, p: not s.theirs(p.card),
    "bring-home": lambda s, p: s.points(p.card) == p.points > 0 and s.takes(p.card),
    "give-little": lambda s, p: (
        min(s.points(it.card) for it in s.view.legal) == s.points(s.card) < s.points(p.instead) == p.points
    ),
    "do-not-risk": lambda s, p: s.points(p.instead) == p.points and not s.ours(p.instead),
    "take": lambda s, p: s.takes(p.card) and s.ours(p.card) and s.theirs(p.instead),
    "take-in-time": lambda s, p: s.takes(p.card) and s.ours(p.card) and not s.ours(p.instead),
    "try-to-take": lambda s, p: s.takes(p.card) and not s.takes(p.instead),
    "unbeatable": lambda s, p: s.takes(p.card) and s.ours(p.card),
    "go-higher": lambda s, p: s.takes(p.card),
    "take-the-lead": lambda s, p: s.best(s.trick)[0] == s.maat and s.takes(s.card) and p.kept != s.card,
    "make-them-pay": lambda s, p: s.takes(p.card),
    "enough": lambda s, p: s.takes(p.card) and s.ours(p.card),
    "likely-enough": lambda s, p: s.takes(p.card),
    "do-not-waste": lambda s, p: s.takes(p.instead) and not s.takes(s.card),
    "let-it-go": lambda s, p: s.takes(p.instead) and not s.takes(s.card),
    "neither-takes": lambda s, p: not s.takes(p.instead) and len(s.higher(p.instead)) < len(s.higher(s.card)),
    "keep-highest": lambda s, p: p.instead[1] == p.suit and not s.higher(p.instead),
    "trump-to-maat": lambda s, p: s.maker == s.maat and s.card[1] == s.trump and not s.lacks(s.maat, s.trump),
    "draw-first": lambda s, p: s.card[1] == s.trump != p.best[1] and s.may_ruff(s.foes, p.best),
    "lacks-the-top": lambda s, p: (
        p.card[1] == s.trump and all(p.higher in s.higher(card) for card in s.of(s.trump))
    ),
    "keeps-control": lambda s, p: (
        p.kept in s.of(s.trump) and not s.higher(p.kept) and p.higher in s.higher(p.card)
    ),
    "too-few-to-draw": lambda s, p: len(s.of(s.trump)) == p.count < len(s.of(s.trump, s.out)),
    "keep-winner": lambda s, p: p.instead[1] == p.suit and not s.higher(p.instead),
    "keep-out": lambda s, p: s.points(s.card) < s.points(p.instead) == p.points,
    "may-be-ruffed": lambda s, p: p.best[1] != s.trump and s.may_ruff(s.foes, p.best),
    "no-side-ace": lambda s, p: not any(card[0] == "A" and card[1] != s.trump for card in s.hand),
    "rest-is-theirs": lambda s, p: not s.ours(s.card),
    "may-be-ours": lambda s, p: not s.theirs(s.card),
    "rest-is-ours": lambda s, p: not s.theirs(s.card),
    "keep-top-trump": lambda s, p: p.instead[1] == s.trump and not s.higher(p.instead),
    "high-after": lambda s, p: s.higher(p.instead) == [p.higher],
    "gives-nothing": lambda s, p: not s.points(p.card) and not s.takes(p.card),
    "likely-high": lambda s, p: not s.trick and p.card[1] == p.suit,
    "loser-first": lambda s, p: set(s.hand) == {p.card, p.kept} and s.higher(p.card),
    "doomed": lambda s, p: p.higher in s.higher(p.card),
    "towards-maat": lambda s, p: p.higher in s.higher(p.card) and p.higher in s.may_hold(s.maat),
    "worth-the-risk": lambda s, p: p.higher in s.higher(p.card) and s.points(p.card) == 10,
    "spares-a-ten": lambda s, p: p.kept in s.hand and p.higher in s.higher(p.kept) and p.kept[1] != s.card[1],
    "wins-it-back": lambda s, p: s.is_entry(p.kept) and p.kept != s.card,
    "keep-an-entry": lambda s, p: s.is_entry(p.instead),
    "nothing-high": lambda s, p: all(map(s.higher, s.hand)),
    "give-up": lambda s, p: not s.trick and p.card[1] != s.trump and s.higher(p.card),
    "lead-trump": lambda s, p: not s.trick and s.card[1] == s.trump,
    "two-for-one": lambda s, p: (
        len(s.of(s.trump, s.out)) >= len(s.foes) == 2 and all(s.of(s.trump, s.may_hold(it)) for it in s.foes)
    ),
    "draws-out": lambda s, p: p.higher in s.higher(p.card),
    "sets-up-maat": lambda s, p: (
        s.shown[p.kept] == s.maat and s.higher(p.kept) == [p.higher] and p.higher in s.higher(p.card)
    ),
    "must-ruff": lambda s, p: s.must_trump_over(p.card, p.kept) and s.trick[0][1][1] != s.trump,
    "must-go-over": lambda s, p: s.must_trump_over(p.card, p.kept) and s.best(s.trick)[1] == p.best,
    "no-smear-yet": lambda s, p: not (s.ours(p.card) or s.theirs(p.card) or s.points(p.card)),
    "open": lambda s, p: not (s.ours(s.card) or s.theirs(s.card)),
    "plainer-as-good": lambda s, p: s.points(p.instead) < s.points(s.card),
    "roem-lost-in-nat": lambda s, p: s.plays,
    "roem-won-in-nat": lambda s, p: not s.plays,
    "would-make-roem": lambda s, p: s.roem(s.card) < s.roem(p.instead) == p.roem,
    "would-invite-roem-1": lambda s, p: s.completes(p.instead, p.third),
    "would-invite-roem-2": lambda s, p: s.completes(p.instead, p.third, p.fourth),
    "must-choose": lambda s, p: all(getattr(move, "suit", None) for move in s.view.legal),
    "swap-feeds": lambda s, p: (
        p.kept == s.view.stock.turned and s.points(p.kept) >= 10 and "J" + s.trump not in s.hand
    ),
    "top-trump": lambda s, p: p.card[1] == s.trump and not s.higher(p.card) and not s.trick,
    "spare-trumps": lambda s, p: p.instead[1] == s.trump and not s.may_ruff(s.foes, p.instead),
    "their-trumps": lambda s, p: not s.plays and s.card[1] != s.trump,
    "keep-to-ruff": lambda s, p: p.instead[1] == s.trump,
    "cash-for-sure": lambda s, p: not s.trick and s.ours(p.card),
    "cash-in-time": lambda s, p: not s.higher(s.card) and s.may_ruff(s.foes, s.card),
    "wins-or-forces": lambda s, p: not s.trick and not s.higher(s.card),
    "maat-may-ruff": lambda s, p: (
        p.seat == s.maat and s.showed_out(p.seat, p.suit) and s.may_ruff([p.seat], s.card)
    ),
    "maat-may-be-out": lambda s, p: s.card[1] == p.suit and s.may_ruff([s.maat], s.card),
    "maat-holds": lambda s, p: p.higher in s.higher(s.card) and s.shown[p.higher] == s.maat,
    "force-a-ruff": lambda s, p: p.card[1] != s.trump and s.may_ruff(s.foes, p.card),
    "wait-to-catch": lambda s, p: p.prey in s.out and p.prey[1] == p.instead[1] and s.over(p.instead, p.prey),
    "exit": lambda s, p: (
        not s.trick and p.card[1] != s.trump and s.points(p.card) == min(map(s.points, s.hand))
    ),
    "from-length": lambda s, p: len(s.of(p.card[1])) >= 3 and p.higher in s.higher(p.card),
    "guards": lambda s, p: s.higher(p.kept) == [p.higher] and set(s.of(p.kept[1])) == {p.kept, p.instead},
    "drives-out": lambda s, p: s.higher(p.kept) == [p.higher] and p.card[1] == p.kept[1] and p.card != p.kept,
    "makes-void": lambda s, p: s.of(p.suit) == [p.card] and p.suit != s.trump and s.of(s.trump),
    "for-a-pit": lambda s, p: s.tricks_of(foes=False) and not s.tricks_of(foes=True),
    "against-a-pit": lambda s, p: s.tricks_of(foes=True) and not s.tricks_of(foes=False),
    "makes-roem": lambda s, p: s.roem() < s.roem(p.card) == p.roem,
    "gives-roem": lambda s, p: s.roem() < s.roem(p.instead) == p.roem and s.theirs(p.instead),
    "may-give-roem": lambda s, p: s.roem() < s.roem(p.instead) == p.roem and not s.ours(p.instead),
    "roem-at-stake": lambda s, p: s.roem() == p.roem > 0,
    "risks-roem-1": lambda s, p: s.completes(p.instead, p.third) and not s.ours(p.instead),
    "risks-roem-2": lambda s, p: s.completes(p.instead, p.third, p.fourth) and not s.ours(p.instead),
    "invites-roem-1": lambda s, p: s.completes(p.card, p.third),
    "invites-roem-2": lambda s, p: s.completes(p.card, p.third, p.fourth),
    "sheds-roem": lambda s, p: (
        {p.third, p.fourth} <= set(s.out) and s.roem(p.card, p.third, p.fourth, table=False)
    ),
    "saves-for-roem": lambda s, p: (
        {p.third, p.fourth} <= set(s.out) and s.roem(p.instead, p.third, p.fourth, table=False)
    ),
    "saves-for-stuk": lambda s, p: (
        {p.instead, p.third} == {"K" + s.trump, "Q" + s.trump} and p.third in s.out
    ),
    "keeps-length": lambda s, p: len(s.of(p.card[1])) < len(s.of(p.instead[1])),
    "smear-as-good": lambda s, p: s.ours(p.instead) and s.points(p.instead) > s.points(s.card),
    "signal-ace": lambda s, p: s.rules.signals and s.card[0] in "789" and "A" + p.suit in s.of(s.card[1]),
    "signal-ten": lambda s, p: s.rules.signals and s.card == "A" + p.suit and "T" + p.suit in s.hand,
    "signal-not-here": lambda s, p: s.rules.signals and s.card[0] in "JQK" and "A" + p.suit not in s.hand,
    "signal-jack": lambda s, p: s.rules.signals and not s.past and "J" + s.trump in s.hand,
    "answer-signal": lambda s, p: (
        s.rules.signals and s.card[1] == p.suit and s.said_by_maat(p.suit) in "789A"
    ),
    "answer-kleintje-boer": lambda s, p: s.past[0][0][0] == s.maat and s.past[0][0][1][0] in "789",
    "unwanted-suit": lambda s, p: s.rules.signals and s.said_by_maat(p.instead[1]) in "JQK",
    "hides-master": lambda s, p: not s.higher(p.instead) and s.may_ruff([s.maat], p.instead),
    "holds-both": lambda s, p: s.holding(p.suit, p.count, True, True),
    "holds-jack": lambda s, p: s.holding(p.suit, p.count, True, False),
    "holds-nine": lambda s, p: s.holding(p.suit, p.count, False, True),
    "holds-neither": lambda s, p: s.holding(p.suit, p.count, False, False),
    "holds-none": lambda s, p: not s.of(p.suit),
    "side-aces": lambda s, p: (
        sum(card[0] == "A" != card[1] and card[1] != s.named() for card in s.hand) == p.count
    ),
    "seven-fetches": lambda s, p: p.kept == s.view.stock.turned and "7" + p.kept[1] in s.of(s.named()),
    "doubles-gain": lambda s, p: s.rules.schoppen_dubbel and s.seats == 4 and s.named() == "S",
    "doubles-risk": lambda s, p: s.rules.schoppen_dubbel and s.seats == 4 and s.named() != "S",
    "lacks-jack": lambda s, p: "J" + p.other not in s.hand,
    "lacks-nine": lambda s, p: "9" + p.other not in s.hand,
    "shorter": lambda s, p: len(s.of(p.other)) < len(s.of(s.named())),
    "ace-as-side": lambda s, p: "A" + p.other in s.hand,
    "has-stuk": lambda s, p: {"K" + s.named(), "Q" + s.named()} <= set(s.hand),
    "swap-up": lambda s, p: p.kept == s.view.stock.turned and s.over(p.kept, "7" + s.trump),
    "seven-in-sequence": lambda s, p: {rank + s.trump for rank in "789"} <= set(s.hand),
    "swap-tells": lambda s, p: p.kept == s.view.stock.turned,
}
# These state no fact beyond whose cards they name: they are a guess, a verdict or a rule.
CLAIMS |= dict.fromkeys(
    [
        "alike",
        "other-better",
        "as-good",
        "little-in-it",
        "hardly-matters",
        "on-balance",
        "may-win-later",
        "less-roem",
        "more-roem",
        "for-the-last",
        "last-more-likely",
        "false-signal",
        "should-make",
        "may-make",
        "lesser-evil",
        "would-go-nat",
        "too-thin",
        "suit-far",
        "suit-clear",
        "suit-close",
        "play-far",
        "play-clear",
        "play-close",
        "pass-far",
        "pass-clear",
        "pass-close",
        "kraak-sure",
        "kraak-likely",
        "kraak-hopeless",
        "kraak-unlikely",
        "kraak-too-risky",
        "kraak-takes-more",
    ],
    _guess,
)


def false_sentences(view, move, sentences):
    seat = Seat(view, move)
    others = [getattr(each, "card", None) for each in view.legal if each != move]

    def holds(code, params):
        names_rightly = params.get("card", seat.card) == seat.card and params.get("instead", None) in (
            None,
            *others,
        )
        return names_rightly and CLAIMS[code](seat, SimpleNamespace(**params))

    return [each for each in sentences if not holds(each.code, each.params)]
