from playwright.sync_api import expect

# Keeps the page's audio elements at hand, and puts a meter before the loudspeakers.
_LISTEN = """
window.elements = [];
const { createMediaElementSource } = AudioContext.prototype;
AudioContext.prototype.createMediaElementSource = function (element) {
  elements.push(element);
  return createMediaElementSource.call(this, element);
};
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (next) {
  window.meter ??= new AnalyserNode(this.context);
  if (next === this.context.destination) connect.call(this, meter);
  return connect.call(this, next);
};
window.level = () => {
  const samples = new Float32Array(2048);
  window.meter?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
"""
_SOUNDS = "() => level() > 0.01"
_SILENT = "() => elements.every((each) => each.paused && !each.src)"


def test_a_station_is_fetched_and_heard_only_once_chosen_and_is_remembered(room):
    fetched = []
    room.context.on("response", lambda response: ".mp3" in response.url and fetched.append(response))
    room.context.add_init_script(_LISTEN)
    page = room.open_flat()
    page.click('[data-panel="music"]')
    expect(page.get_by_role("radio", name="Off")).to_be_checked()
    assert fetched == []

    page.get_by_role("radio", name="Café").check()
    page.wait_for_function(_SOUNDS, polling=100)
    assert {(response.status, response.url) for response in fetched} == {(206, fetched[0].url)}
    expect(page.locator(".on-air")).to_contain_text("Written for the club")

    first = page.text_content(".on-air cite")
    page.evaluate(
        "() => { const it = elements.find((each) => !each.paused); it.currentTime = it.duration - 4; }"
    )
    expect(page.locator(".on-air cite")).not_to_have_text(first)
    page.get_by_role("slider", name="Music volume").fill("0")
    page.wait_for_function("() => level() < 1e-5 && elements.some((each) => !each.paused)", polling=100)
    page.get_by_role("slider", name="Music volume").fill("90")

    room.open_flat()
    page.click('[data-panel="music"]')
    page.wait_for_function(_SOUNDS, polling=100)
    expect(page.get_by_role("radio", name="Café")).to_be_checked()
    expect(page.get_by_role("slider", name="Music volume")).to_have_value("90")

    room.deal()
    room.open_flat(page=room.context.new_page())
    page.wait_for_function(_SILENT, polling=100)
    page.get_by_role("button", name="Play here").press("Enter")
    page.wait_for_function(_SOUNDS, polling=100)

    page.press('[data-panel="music"]', "Enter")
    page.get_by_role("radio", name="Off").check()
    page.wait_for_function(_SILENT, polling=100)
