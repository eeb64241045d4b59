from tests.support.player import Player
from tests.support.server import Server


def test_after_kill_9_a_doubled_hand_goes_on_at_the_same_card(database_url):
    with Server(database_url) as server:
        player = Player(server)
        player.connect()
        player.new_game()
        player.play_until(lambda view: view["phase"] == "kraak")
        player.ask(player.move("kraak", raises=True))
        before = player.play_until(lambda view: len(view["hand"]) == 5)
        assert before["multiplier"] >= 2

        server.kill()
        server.start()

        assert player.connect()["view"] == before
        assert player.play_to_the_end()["winner"] in (0, 1)
