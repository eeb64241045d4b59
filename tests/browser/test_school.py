from playwright.sync_api import expect

from klaverjas.rules.actions import answer_of
from klaverjas.school.lessons import lessons
from tests.support.room import Room


def handle_of(move):
    answer = {True: "yes", False: "no", None: "pass"}.get(answer_of(move), answer_of(move))
    return (
        f'[data-card="{answer}"][data-legal=true]'
        if move.type == "play"
        else f'[data-{move.type}="{answer}"]'
    )


def test_a_guest_goes_from_the_welcome_through_every_lesson_and_it_is_remembered(browser, club):
    with Room(browser, club.origin, locale="nl") as room:
        room.skip_painting()
        page = room.open_flat()
        page.press("[data-action=learn]", "Enter")
        page.press("[data-lesson=tricks]", "Enter")
        coach = page.locator(".coach [role=status]")
        for step in (step for lesson in lessons().values() for step in lesson.steps):
            expect(coach).to_have_text(step.ask["nl"])
            page.press(handle_of(step.exercise.right[0]), "Enter")
            expect(coach).to_have_text(step.done["nl"])
            page.press("[data-action=continue]", "Enter")
        page.wait_for_selector("[data-lesson]")
        page.reload()
        expect(page.locator("[data-lesson] .done")).to_have_count(len(lessons()))
        expect(page.locator("[data-lesson=game]")).to_have_attribute("aria-current", "true")


def test_a_wrong_card_is_answered_with_its_reason_and_a_word_with_its_meaning(room):
    page = room.open_flat("topic=roem", path="/learn")
    page.press('[data-card="7C"]', "Enter")
    expect(page.locator(".coach")).to_contain_text(
        "The queen of clubs makes 20 roem with the cards on the table."
    )
    assert sorted(room.cards("[data-legal=true]")) == ["7C", "QC"]
    page.click(".coach [data-word=roem]")
    expect(page.locator(".word-note")).to_contain_text("Roem: extra points")


def test_on_a_phone_the_suits_share_a_row_and_nothing_covers_the_hand_after_a_right_card(room):
    room.page.set_viewport_size({"width": 360, "height": 640})
    page = room.open_flat("topic=choosing", path="/learn")
    expect(page.locator("[data-trump]")).to_have_count(4)
    assert len({round(suit.bounding_box()["y"]) for suit in page.locator("[data-trump]").all()}) == 1
    room.open_flat("topic=tricks", path="/learn")
    page.press('[data-card="AH"][data-legal=true]', "Enter")
    page.wait_for_selector(".coach.right")
    expect(page.locator(".prompt .message")).to_be_empty()


# In the page, since a remark may come and go between two looks from here.
_LISTEN = """() => {
  let last;
  window.said = [];
  new MutationObserver(() => {
    const now = document.querySelector(".coach:has([data-action=continue]) [role=status]")?.textContent;
    if (now && now !== last) said.push(now);
    last = now;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def test_the_coached_game_says_why_each_trick_and_the_hand_was_won_and_gives_a_guest_the_tip(room):
    room.skip_painting()
    page = room.open_flat(path="/learn")
    page.press("[data-lesson=game]", "Enter")
    room.play_until(lambda: room.cards("[data-legal=true]"))
    page.press("[data-action=tip]", "Enter")
    expect(page.locator(".coach")).to_contain_text("Play the ")
    page.evaluate(_LISTEN)
    room.play_until(page.locator(".hand-story").count)
    said = page.evaluate("said")
    assert sum("the slag" in each and "not counting roem" in each for each in said) == 8


def test_puzzles_open_on_a_move_and_go_on_to_the_next(room):
    page = room.open_flat(path="/puzzles")
    first = room.cards()
    for card in room.cards("[data-legal=true]"):
        page.press(f'[data-card="{card}"][data-legal=true]', "Enter")
        page.wait_for_selector(".coach.right, .coach.wrong")
        page.wait_for_selector("[data-legal=true], .coach.right", state="attached")
        if page.locator(".coach.right").count():
            break
    page.press("[data-action=continue]", "Enter")
    expect(page.locator(".coach")).to_contain_text("One card is clearly best")
    page.wait_for_selector("[data-legal=true]", state="attached")
    assert room.cards() != first
