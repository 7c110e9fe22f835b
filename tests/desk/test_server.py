import datetime
import io
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from urllib.request import urlopen

import pytest
import yaml
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from gridmill.changes.lock_transaction import write_lock
from gridmill.desk.planner import Planner
from gridmill.desk.server import make_app, open_desk
from gridmill.project.context import Context, no_progress_bar
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.lock import Approval
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS

TODAY = datetime.date(2026, 12, 22)
DAY = "2026-12-29"
HEART = [".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."]
BOX = ["###", "#.#", "###"]
HOME = "http://127.0.0.1:8400"
# The page looks for a colleague's edits every 1.5 s, which the tests need not wait for.
SOONER_POLLS = """{
    const later = setTimeout;
    window.setTimeout = (act, delay) => later(act, delay === 1500 ? 250 : delay);
}"""


@pytest.fixture
def planner(small_project):
    return Planner(small_project, Context(IN_PROCESS, no_progress_bar, print), lambda: TODAY)


@pytest.fixture
def lock(small_project):
    return small_project / "sources" / "schedule.lock"


class Desk:
    def __init__(self, planner):
        self.client = make_app(planner, 8400, "token").test_client()

    def get(self, path, **query):
        return self.client.get(f"{HOME}/token/{path}", query_string=query)

    def post(self, path, body):
        return self.client.post(f"{HOME}/token/{path}", json=body, headers={"Origin": HOME})

    def propose(self, first, files, **query):
        return self.client.post(
            f"{HOME}/token/api/propose",
            query_string={"first": first, "last": first} | query,
            data={"files": [(io.BytesIO(data), name) for name, data in files.items()]},
            headers={"Origin": HOME},
        ).json

    def edit(self, action, **fields):
        version = self.get("api/version").json
        return self.post("api/edit", {"action": action, "version": version, **fields})

    def day(self, date):
        days = self.get("api/calendar").json["views"][0]["cards"]
        return next(day for day in days if day["place"] == date)


@pytest.fixture
def desk(planner):
    return Desk(planner)


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        (f"{HOME}/wrong", HOME),
        (f"{HOME}/token", None),
        (f"{HOME}/token", "http://127.0.0.1:8401"),
        (f"{HOME}/token", "null"),
        ("http://rebound.example:8400/token", "http://rebound.example:8400"),
    ],
)
def test_an_edit_needs_the_token_the_host_and_the_origin(desk, lock, address, origin):
    before = lock.read_bytes()
    veto = {"action": "veto", "place": DAY, "version": desk.get("api/version").json}
    headers = {"Origin": origin} if origin else {}
    assert desk.client.post(f"{address}/api/edit", json=veto, headers=headers).status_code == 403
    assert lock.read_bytes() == before
    assert desk.post("api/edit", veto).status_code == 200
    assert lock.read_bytes() != before


def test_reading_needs_the_token_and_the_host_too(desk):
    assert desk.get("practice.html").status_code == 200
    assert desk.get("desk.html").status_code == 200
    for address in (f"{HOME}/desk.html", f"{HOME}/", "http://rebound.example:8400/token/desk.html"):
        assert desk.client.get(address).status_code == 403


def test_a_choice_bans_the_old_puzzle_and_ends_its_approval_until_it_is_undone(desk, lock):
    desk.edit("approve", places=[DAY], by="Desk")
    approved, old = lock.read_bytes(), desk.day(DAY)
    assert old["approval"]["by"] == "Desk"
    option = desk.get("api/options", place=DAY).json[2]
    desk.edit("choose", place=DAY, id=option["id"], replace=True)
    assert (desk.day(DAY)["puzzle"]["id"], desk.day(DAY)["approval"]) == (option["id"], None)
    assert f"banned {DAY} {old['puzzle']['id']}" in lock.read_text()
    desk.edit("undo")
    assert lock.read_bytes() == approved


@pytest.mark.parametrize(
    ("action", "fields", "lost"),
    [
        ("pin", {"pictures": {DAY: {"solution": BOX}}}, "(Heart), and the note 'Mine', and the"),
        ("veto", {"place": DAY}, "its pinned picture (Heart), and the approval by Ann"),
        ("swap", {"places": [DAY, "2026-12-30"]}, "would lose the approval by Ann"),
    ],
)
def test_an_edit_asks_before_it_undoes_someone_s_work(desk, lock, action, fields, lost):
    heart = {"solution": HEART, "title": "Heart"}
    desk.edit("pin", pictures={DAY: heart}, exception=True, note="Mine")
    desk.edit("approve", places=[DAY], by="Ann")
    before = lock.read_bytes()
    refusal = desk.edit(action, **fields, exception=True).json
    assert (refusal["waiver"], refusal["at_stake"][0]["solution"]) == ("replace", HEART)
    assert lost in refusal["error"]
    assert lock.read_bytes() == before
    assert desk.edit(action, **fields, exception=True, replace=True).status_code == 200
    assert desk.day(DAY)["note"] == ""


def test_an_undo_asks_before_it_takes_a_drawing_off(desk):
    desk.edit("pin", pictures={DAY: {"solution": HEART, "copyright": "Ann"}}, exception=True)
    assert desk.edit("undo").json["waiver"] == "replace"
    assert desk.day(DAY)["puzzle"]["copyright"] == "Ann"
    desk.edit("undo", replace=True)
    assert not desk.day(DAY)["pinned"]


def test_a_repair_and_an_image_aim_at_the_difficulty_of_their_place(desk):
    tent, file = Image.new("L", (100, 100), 255), io.BytesIO()
    ImageDraw.Draw(tent).polygon([(30, 10), (90, 70), (10, 90)], 0)
    tent.save(file, "PNG")
    proposal = desk.propose("medium-001", {"tent.png": file.getvalue()}, size="10x10")
    traced = proposal["places"][0]["version"]
    assert traced["puzzle"]["difficulty"] == "medium"
    drawing = {"solution": traced["puzzle"]["solution"]}
    assert desk.post("api/repair?difficulty=easy", drawing).json["difficulty"] == "easy"
    assert "one of easy" in desk.post("api/repair?difficulty=steep", drawing).json["error"]
    assert (
        "no hard puzzle" in desk.post("api/repair?difficulty=hard", {"solution": BOX}).json["error"]
    )


def test_a_note_replaces_only_what_its_writer_saw(desk):
    about = {"place": DAY, "id": desk.day(DAY)["puzzle"]["id"]}
    for was, note, kept in ("", "Cat", "Cat"), ("", "Dog", "Cat; Dog"), ("Cat; Dog", "", ""):
        desk.edit("note", **about, was=was, note=note)
        assert desk.day(DAY)["note"] == kept
    desk.edit("veto", place=DAY)
    assert "another puzzle" in desk.edit("note", **about, was="", note="Cat").json["error"]


def test_a_command_s_edit_is_neither_overwritten_nor_undone(desk, lock, small_project, gridmill):
    desk.edit("veto", place=DAY)
    seen = desk.get("api/version").json
    gridmill("-C", small_project, "schedule", "veto", "2026-12-30", "--today", TODAY)
    theirs = lock.read_bytes()
    late = desk.post("api/edit", {"action": "veto", "place": DAY, "version": seen})
    assert (late.status_code, late.json["stale"]) == (409, True)
    assert "would lose their work" in desk.edit("undo").json["error"]
    assert lock.read_bytes() == theirs


def test_the_preview_follows_a_build(desk, small_project, gridmill):
    deny = small_project / "sources/curation/en.deny.txt"
    deny.write_text("QI  # for a test\n")
    assert "not built" in desk.get("dictionaries.html").text
    gridmill("-C", small_project, "build", "--jobs", 1)
    assert "not built" not in desk.get("dictionaries.html").text


def test_a_preview_page_costs_only_itself(desk, monkeypatch):
    for slow in "gridmill.desk.server.reports_of", "gridmill.preview.player.shard_script":
        monkeypatch.setattr(slow, None)
    old = desk.day(DAY)["puzzle"]["id"]
    assert old in desk.get("puzzles/lock.js").text
    desk.edit("veto", place=DAY)
    assert desk.get("index.html").status_code == 200
    assert old not in desk.get("puzzles/lock.js").text


def test_an_edit_is_answered_with_the_cards_that_may_have_changed(desk):
    def cards(calendar):
        return {card["place"]: card for view in calendar["views"] for card in view["cards"]}

    for place, untouched in ("2027-01-02", "easy-001"), ("easy-001", DAY), (DAY, "2026-12-21"):
        before = cards(desk.get("api/calendar").json)
        sent = cards(desk.edit("veto", place=place).json)
        assert untouched in before.keys() - sent.keys()
        assert before | sent == cards(desk.get("api/calendar").json) != before


def test_a_refusal_names_what_would_lift_it(desk):
    assert desk.edit("veto", place=str(TODAY)).json["waiver"] == "allow_begun"
    days = [DAY, "2027-01-03"]
    assert desk.edit("swap", places=days).json["waiver"] == "exception"
    assert desk.edit("swap", places=days, exception=True).status_code == 200


def test_an_exception_bounds_no_other_day(desk, small_project, gridmill):
    desk.edit("pin", pictures={"2026-12-31": {"solution": BOX}}, exception=True)
    assert desk.day("2026-12-31")["puzzle"]["effort"] < desk.day(DAY)["puzzle"]["effort"]
    assert desk.edit("veto", place=DAY).status_code == 200
    option = desk.get("api/options", place="2026-12-30").json[0]
    assert desk.edit("choose", place="2026-12-30", id=option["id"]).status_code == 200
    assert not desk.day(DAY)["exception"]
    assert not desk.day("2026-12-30")["exception"]
    gridmill("-C", small_project, "build", "--jobs", 1)


def leave_no_room_on_the_day(root):
    """Exchanges the days on either side of it."""
    project = Project(root)
    lock, monday, wednesday = read_lock(project), *(datetime.date(2026, 12, d) for d in (28, 30))
    days = {**lock.days, monday: lock.days[wednesday], wednesday: lock.days[monday]}
    write_lock(project, replace(lock, days={d: replace(e, terms="") for d, e in days.items()}))


def test_a_veto_asks_before_it_makes_an_exception(desk, lock, small_project):
    leave_no_room_on_the_day(small_project)
    before = lock.read_bytes()
    assert desk.edit("veto", place=DAY).json["waiver"] == "exception"
    assert lock.read_bytes() == before
    desk.edit("veto", place=DAY, exception=True)
    assert desk.day(DAY)["exception"]


def test_a_flagged_picture_is_offered_with_its_note_only_on_its_own(desk):
    tent = {"tent.svg": b'<svg viewBox="0 0 9 9"><path d="M0 9 3 0 9 9z"/></svg>'}
    wishes = {"size": "8x8", "exception": "true"}
    together = desk.propose(DAY, tent | {"sail.png": sail()}, **wishes)
    assert "on its own" in together["left_over"][0]["reason"]
    version = desk.propose(DAY, tent, **wishes)["places"][0]["version"]
    assert "could be taken for" in " ".join(version["notes"])
    drawn = {"solution": version["puzzle"]["solution"]}
    assert desk.edit("pin", pictures={DAY: drawn}, exceptions=[DAY]).status_code == 200


def sail():
    image, file = Image.new("L", (80, 80), "white"), io.BytesIO()
    ImageDraw.Draw(image).polygon([(10, 10), (10, 70), (70, 70)], "black")
    image.save(file, "PNG")
    return file.getvalue()


def test_a_camera_s_file_name_is_no_title(desk):
    titles = dict.fromkeys(["IMG_0042", "DSC01234", "Screenshot 2027-01-02 at 10.15", "0042"], "")
    titles |= {"P-51-Mustang": "P 51 Mustang", "download": "Download", "1984": "1984"}
    for name, title in (titles | {"3-pigs": "3 pigs", "pig": "Pig"}).items():
        traced = desk.propose("easy-001", {f"{name}.png": sail()})["places"][0]["version"]
        assert traced["puzzle"].get("title", "") == title


def test_images_replace_practice_until_it_ends_and_a_faulty_one_takes_no_place(desk):
    files = {"0.png": b"Boats", "a.png": sail(), "b.png": sail()}
    proposal = desk.propose("easy-003", files)
    assert [(p["place"], p["version"]["name"]) for p in proposal["places"]] == [
        ("easy-003", "a.png")
    ]
    assert [left["name"] for left in proposal["left_over"]] == ["0.png", "b.png"]
    assert "cannot have this name" in desk.propose(DAY, {"../a.png": sail()})["error"]
    assert desk.propose(DAY, {"LICENSE": b"CC0"})["error"] == "found no picture in these files"
    assert "no place in practice" in desk.propose("Monday", files)["error"]


def test_a_title_changes_nothing_else_and_only_on_the_puzzle_that_was_seen(desk):
    desk.edit("approve", places=[str(TODAY)], by="Ann")
    before = desk.day(str(TODAY))
    about = {"place": str(TODAY), "id": before["puzzle"]["id"]}
    for titles in {"": "Star", "en": "Star", "nl": "Stre"}, {"nl": "Ster"}:
        desk.edit("title", **about, titles=titles)
    puzzle = before["puzzle"] | {"title": "Star", "titles": {"en": "Star", "nl": "Ster"}}
    assert desk.day(str(TODAY)) == before | {"puzzle": puzzle, "credit": "Star / nl: Ster"}
    assert desk.edit("title", **about, titles={"no code": "Star"}).status_code == 400
    assert "another puzzle" in desk.edit("title", **about | {"place": DAY}, titles={}).json["error"]


def test_a_day_needs_an_effort_between_its_neighbours(desk):
    before, after = (desk.day(date)["puzzle"]["effort"] for date in ("2026-12-28", "2026-12-30"))
    assert desk.day(DAY)["efforts"] == [before + 1, after - 1]


@pytest.mark.parametrize("solution", [[], ["#.", "#"], ["ab"], ["#" * 65], None])
def test_a_faulty_drawing_is_bad_input(desk, solution):
    assert desk.post("api/judge", {"solution": solution}).status_code == 400


def test_closing_waits_for_a_request_but_not_for_a_silent_connection(planner, monkeypatch):
    server, address = open_desk(planner, 0)
    begun, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(planner, "version", lambda: begun.set() or may_end.wait(20))
    with ThreadPoolExecutor() as pool, socket.create_connection(server.server_address):
        serving = pool.submit(server.serve_forever, 0.01)
        answer = pool.submit(urlopen, address.replace("desk.html", "api/version"))
        begun.wait(20)
        server.shutdown()
        with pytest.raises(TimeoutError):
            serving.result(0.1)
        may_end.set()
        serving.result(20)
        with answer.result() as response:
            assert response.status == 200


def test_a_draft_outlives_a_restart_of_the_desk(planner, browser):
    with browser.new_context() as context:
        for title in ("Draw for", "Your draft for"):
            server, address = open_desk(planner, None)
            with ThreadPoolExecutor() as pool, context.new_page() as page:
                pool.submit(server.serve_forever, 0.01)
                try:
                    page.goto(f"{address}#{DAY}")
                    page.locator("#current svg").wait_for()
                    page.keyboard.press("d")
                    expect(page.locator("#drawing-title")).to_contain_text(title)
                    page.locator("#picture-titles [lang=nl]").fill("Unfinished")
                finally:
                    server.shutdown()


def test_a_second_desk_gets_another_port_unless_one_is_named(planner):
    first, second = (open_desk(planner, None)[0] for _ in range(2))
    with first, second:
        taken = first.server_address[1]
        assert second.server_address[1] > taken
        with pytest.raises(InputError, match=f"cannot listen on port {taken}"):
            open_desk(planner, taken)


@pytest.fixture
def page(planner, browser):
    server, address = open_desk(planner, 0)
    assert server.socket.getsockname()[0] == "127.0.0.1"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(SOONER_POLLS)
    expect.set_options(timeout=20_000)
    try:
        page.goto(address)
        yield page
    finally:
        page.close()
        server.shutdown()


def test_a_curator_plans_a_quarter(page, lock, tmp_path, gridmill):
    """The steps share a page, since opening one is slow."""
    a_curator_approves_chooses_and_draws_by_keyboard(page, lock)
    a_repair_is_marked_and_can_be_undone(page)
    a_draft_is_kept_until_it_is_discarded(page)
    a_week_s_approval_stays_in_the_quarter(page, lock)
    a_veto_and_a_swap_are_confirmed_once_they_are_saved(page)
    an_image_and_a_drawing_take_a_credit(page, lock, tmp_path)
    a_refusal_names_every_edit_that_it_drops(page, lock, gridmill)
    the_menu_leads_back_to_the_quarter_on_show(page)


def test_no_work_is_lost_at_the_desk(page, lock, tmp_path, gridmill):
    def colleague(*words):
        gridmill("-C", lock.parents[1], "schedule", *words, "--today", TODAY)

    def day(date):
        expect(page.locator("#saving")).to_have_text("Saved")
        return read_lock(Project(lock.parents[1])).days[datetime.date.fromisoformat(date)]

    a_note_stays_with_the_puzzle_that_it_was_typed_for(page, lock, day)
    a_week_s_approval_spares_a_colleague_s(page, colleague, day)
    a_smaller_size_and_a_cleared_grid_can_be_taken_back(page)
    a_pin_asks_about_each_picture_that_came_meanwhile(page, colleague, day, tmp_path / "own.txt")


def test_the_desk_says_how_things_stand(page, small_project):
    a_double_click_approves_one_day_and_an_undo_names_it(page)
    a_long_note_shows_whole(page)
    an_empty_row_of_options_says_why(page, small_project)
    a_new_series_has_no_count_and_no_quarters(page, small_project)


def test_a_curator_edits_a_pack_and_practice_and_pins_a_theme(page, lock, tmp_path, gridmill):
    def entries():
        expect(page.locator("#saving")).to_have_text("Saved")
        places = read_lock(Project(lock.parents[1])).by_place()
        return {str(place): entry for place, entry in places.items()}

    folder = tmp_path / "shapes"
    folder.mkdir()
    for name, rows in ("heart", HEART), ("steps", ["#...", "##..", "###.", "####"]):
        cells = bytes(0 if cell == "#" else 255 for cell in "".join(rows))
        image = Image.frombytes("L", (len(rows[0]), len(rows)), cells)
        image.resize((20 * image.width, 20 * image.height), 0).save(folder / f"{name}.png")
    (folder / "titles.csv").write_text("file;title;nl\nsteps.png;Stairs;Trap\n")
    (folder / "LICENSE").write_text("CC0")
    a_folder_is_pinned_and_undone_as_one_edit(page, folder, entries)
    a_pack_is_edited_and_grows(page, lock.parents[1], folder, entries)
    practice_is_vetoed_and_titled(page, entries)
    gridmill("-C", lock.parents[1], "schedule", "check", "--today", TODAY, "--min-days", 1)


def a_folder_is_pinned_and_undone_as_one_edit(page, folder, entries):
    page.click(f"[data-place='{DAY}']")
    before = entries()
    page.set_input_files("#folder", folder)
    expect(page.locator("#left-over")).to_contain_text("passed over LICENSE")
    expect(page.locator("#traced")).to_contain_text("Allow exceptions")
    page.check("#image-exception")
    page.fill("#traced figure:has-text('heart.png') [lang=nl]", "Hart")
    page.select_option("#image-last", "2026-12-31")
    expect(page.locator("#traced .left-out")).to_contain_text("Stays as it is")
    page.click("#pin-images")
    expect(page.locator("#images")).to_be_hidden()
    pinned = [entry.puzzle.credit for entry in entries().values() if entry.pinned]
    assert sorted(pinned) == ["Heart / nl: Hart", "Stairs / nl: Trap"]
    page.keyboard.press("z")
    page.click("#waive")
    expect(page.locator("#toast")).to_have_text("Undid the pin on 2 days.")
    assert entries() == before


def a_pack_is_edited_and_grows(page, root, folder, entries):
    config = root / "configs" / "schedule.yaml"
    packs = {"yule": {"count": 2, "sizes": ["8x8"], "difficulty": "easy"}}
    config.write_text(yaml.safe_dump(yaml.safe_load(config.read_text()) | {"packs": packs}))
    page.click("#fill")
    entries()
    page.click("#series [value='pack:yule']")
    page.click("#options button >> nth=0")
    chosen = entries()["yule-001"].puzzle
    page.fill("#curator", "Bo")
    for key in ("Enter", "s", "ArrowRight", "s", "a"):
        page.keyboard.press(key)
    assert (entries()["yule-002"].puzzle, entries()["yule-002"].approval) == (
        chosen,
        Approval("Bo"),
    )
    page.click(".vacant")
    page.set_input_files("#files", folder / "steps.png")
    page.click("#pin-images")
    expect(page.locator(".vacant")).to_have_attribute("data-place", "yule-004")
    assert entries()["yule-003"].puzzle.title == "Steps"


def practice_is_vetoed_and_titled(page, entries):
    old = entries()["medium-001"].puzzle
    page.click("#series [value='practice']")
    page.click("#later")
    page.keyboard.press("v")
    assert entries()["medium-001"].puzzle.id != old.id
    page.keyboard.press("t")
    page.fill("#retitle [lang=nl]", "Golf")
    page.keyboard.press("Enter")
    expect(page.locator("#retitle")).to_be_hidden()
    page.reload()
    expect(page.locator("#day-facts")).to_contain_text("nl: Golf")


def a_double_click_approves_one_day_and_an_undo_names_it(page):
    page.fill("#curator", "Bo")
    page.click(f"[data-place='{DAY}']")
    page.dblclick("#approve")
    expect(page.locator("#saving")).to_have_text("Saved")
    expect(page.locator("#approved")).to_have_text("1 of 9 approved")
    page.keyboard.press("z")
    expect(page.locator("#toast")).to_have_text("Undid the approval of Tue 29 Dec.")


def a_long_note_shows_whole(page):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.fill("#note", "Check with the legal desk whether this looks like a logo. " * 3)
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("is saved")
    fits = "(e) => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"
    assert page.locator("#note").evaluate(fits)


def an_empty_row_of_options_says_why(page, root):
    leave_no_room_on_the_day(root)
    page.click(f"[data-place='{DAY}']")
    expect(page.locator("#options")).to_contain_text("No effort fits between the days around it")


def a_new_series_has_no_count_and_no_quarters(page, root):
    config = root / "configs" / "schedule.yaml"
    series = {"mini": {"week": {"monday": {"size": "6x6", "difficulty": "easy"}}}}
    config.write_text(yaml.safe_dump(yaml.safe_load(config.read_text()) | {"series": series}))
    page.click("#series [value='mini']")
    expect(page.locator("#approved")).to_have_text("The lock has no puzzles for this series")
    expect(page.locator("#later")).to_be_disabled()
    page.click("#fill")
    expect(page.locator("#approved")).to_have_text("0 of 1 approved")


def a_note_stays_with_the_puzzle_that_it_was_typed_for(page, lock, day):
    page.click("[data-place='2026-12-24']")
    page.fill("#note", "Eve")
    for key in ("Enter", "ArrowRight", "a"):
        page.keyboard.press(key)
    page.keyboard.type("Bo")
    page.keyboard.press("Enter")
    assert (day("2026-12-24").note, day("2026-12-25").note) == ("Eve", "")
    assert day("2026-12-25").approval == Approval("Bo")

    page.fill("#note", "Boxing")
    page.click("[data-place='2026-12-27']")
    assert (day("2026-12-26").note, page.input_value("#note")) == ("Boxing", "")

    for reason, button in ("rude", "#veto"), ("dull", "#options button >> nth=0"):
        page.fill("#note", reason)
        page.click(button)
        assert day("2026-12-27").note == ""
        assert f'note="{reason}"' in lock.read_text().partition("banned 2026-12-27")[2]


def a_week_s_approval_spares_a_colleague_s(page, colleague, day):
    colleague("approve", "2026-12-30", "--by", "Ann", "--note", "checked")
    expect(page.locator("[data-place='2026-12-30'] .tick")).to_be_visible()
    page.click("[data-place='2026-12-31']")
    page.fill("#note", "Fireworks")
    for key in ("Enter", "w"):
        page.keyboard.press(key)
    assert day("2026-12-30").approval == Approval("Ann", "checked")
    assert day("2026-12-31").approval == Approval("Bo")


def a_smaller_size_and_a_cleared_grid_can_be_taken_back(page):
    def ink():
        return page.get_attribute("#canvas .ink", "d")

    page.click(f"[data-place='{DAY}']")
    page.keyboard.press("d")
    page.select_option("#picture-size", "15x15")
    page.focus("#canvas")
    for key in [*["ArrowRight"] * 14, "Space"]:
        page.keyboard.press(key)
    whole = ink()
    page.select_option("#picture-size", "6x6")
    expect(page.locator("#cropped")).to_contain_text("hides 1 filled cell")
    page.reload()
    page.click("#draw")
    page.click("#clear")
    assert not ink()
    page.click("#clear")
    page.select_option("#picture-size", "15x15")
    assert ink() == whole
    page.click("#discard")


def a_pin_asks_about_each_picture_that_came_meanwhile(page, colleague, day, file):
    def pin_as_colleague(rows, note):
        file.write_text("\n".join(rows))
        colleague("pin", DAY, file, "--exception", "--replace", "--note", note)
        expect(page.locator(f"[data-place='{DAY}'] .remark")).to_have_text(note)

    page.click("#draw")
    page.click("#clear")
    page.focus("#canvas")
    page.keyboard.press("Space")
    pin_as_colleague(HEART, "Heart")
    page.click("#pin-drawing")
    page.click("#waive:text('exception')")
    expect(page.locator("#causes")).to_contain_text("its pinned picture, and the note 'Heart'")
    expect(page.locator("#at-stake svg")).to_have_count(1)

    pin_as_colleague(BOX, "Box")
    page.click("#waive")
    expect(page.locator("#lost li")).to_have_text("The pin on Tue 29 Dec")
    expect(page.locator("#waive")).to_be_hidden()  # The change was to this very day.
    page.click("#leave")
    assert list(day(DAY).puzzle.solution) == BOX

    page.click("#pin-drawing")
    page.click("#waive:text('exception')")
    page.click("#waive:text('Go ahead')")
    expect(page.locator("#drawing")).to_be_hidden()
    assert ("".join(day(DAY).puzzle.solution).count("#"), day(DAY).note) == (1, "")


def a_curator_approves_chooses_and_draws_by_keyboard(page, lock):
    expect(page.locator("#approved")).to_have_text("0 of 9 approved")
    page.keyboard.press("a")
    page.keyboard.type("Puzzle desk")
    for key in ("Enter", "a"):
        page.keyboard.press(key)
    expect(page.locator("#approved")).to_have_text("2 of 9 approved")
    expect(page.locator("#saving")).to_have_text("Saved")
    expect(page.locator("#options button")).to_have_count(6)
    with page.expect_response("**/api/edit"):
        page.keyboard.press("2")
    assert lock.read_text().count('approved="Puzzle desk"') == 2
    assert "banned 2026-12-25" in lock.read_text()
    expect(page.locator("#toast")).to_contain_text("pinned to Fri 25 Dec, so a reroll leaves it")

    page.keyboard.press("d")
    expect(page.locator("#needs")).to_contain_text(
        "8\N{MULTIPLICATION SIGN}8, medium, with an effort of"
    )
    page.click("#clear")
    page.focus("#canvas")
    for key in ("Space", "ArrowRight", "ArrowDown", "Space"):  # A diagonal has two solutions.
        page.keyboard.press(key)
    expect(page.locator("#canvas circle")).to_have_count(4)
    canvas, side = (page.locator(part).bounding_box() for part in ("#canvas", ".easel-side"))
    assert side["x"] > canvas["x"] + canvas["width"]


def a_repair_is_marked_and_can_be_undone(page):
    def filled():
        return set(page.get_attribute("#canvas .ink", "d").split("z"))

    drawn = filled()
    page.click("#repair")
    expect(page.locator("#repair")).to_contain_text("Undo the repair")
    assert page.locator("#canvas .repaired").count() == len(filled() ^ drawn) > 0
    page.click("#repair")
    assert (filled(), page.locator("#canvas .repaired").count()) == (drawn, 0)


def a_draft_is_kept_until_it_is_discarded(page):
    drawn = page.get_attribute("#canvas .ink", "d")
    page.fill("#picture-titles [lang=nl]", "<i>Steps</i>")
    page.keyboard.press("Escape")
    expect(page.locator("[aria-selected='true'] .draft")).to_be_visible()
    page.keyboard.press("d")
    assert page.get_attribute("#canvas .ink", "d") == drawn
    assert page.input_value("#picture-titles [lang=nl]") == "<i>Steps</i>"
    page.click("#discard")
    expect(page.locator(".draft")).to_have_count(0)
    page.keyboard.press("d")
    assert page.get_attribute("#canvas .ink", "d") == page.get_attribute("#current path", "d")
    page.keyboard.press("Escape")


def a_week_s_approval_stays_in_the_quarter(page, lock):
    page.click(f"[data-place='{DAY}']")
    with page.expect_response("**/api/edit"):
        page.keyboard.press("w")
    approved = [line[:10] for line in lock.read_text().splitlines() if "approved=" in line]
    assert approved[2:] == ["2026-12-28", "2026-12-29", "2026-12-30", "2026-12-31"]
    expect(page.locator("#quarter")).to_contain_text("December 2026")


def a_veto_and_a_swap_are_confirmed_once_they_are_saved(page):
    page.keyboard.press("v")
    page.click("#waive")  # The day is approved.
    expect(page.locator("#toast")).to_contain_text("Tue 29 Dec has a new puzzle")
    for key in ("s", "ArrowRight", "s"):
        page.keyboard.press(key)
    expect(page.locator("#waive")).to_be_visible()
    assert "Swapped" not in page.text_content("#toast")
    page.click("#waive")
    page.click("#waive:text('Go ahead')")
    expect(page.locator("#toast")).to_contain_text("Swapped Tue 29 Dec and Wed 30 Dec.")
    assert "approval of Wed 30 Dec by Puzzle desk has ended" in page.text_content("#toast")


def an_image_and_a_drawing_take_a_credit(page, lock, tmp_path):
    (tmp_path / "sail.png").write_bytes(sail())
    page.set_input_files("#files", tmp_path / "sail.png")
    expect(page.locator("#traced")).to_contain_text("Allow exceptions")
    page.check("#image-exception")
    expect(page.locator("#traced [lang='']")).to_have_value("Sail")
    page.fill("#traced [lang='']", "Jib")
    page.fill("#image-note", "Regatta")
    page.select_option("#image-size", "10x10")
    page.fill("#image-author", "<b>Ann</b>")
    page.fill("#image-licence", "CC0-1.0")
    page.click("#pin-images:has-text('with 1 exception')")
    page.click("#waive:text('Go ahead')")  # The swap's exception pinned the day.
    expect(page.locator("#images")).to_be_hidden()
    expect(page.locator("#day-facts")).to_contain_text("by <b>Ann</b>, CC0-1.0")

    page.keyboard.press("d")
    page.fill("#picture-author", "Bo")
    page.fill("#picture-note", "Checked")
    page.click("#pin-drawing")
    page.click("#waive")
    expect(page.locator("#drawing")).to_be_hidden()
    assert 'title="Jib" author="Bo" licence="CC0-1.0"' in lock.read_text()
    assert 'note="Regatta; Checked"' in lock.read_text()


def a_refusal_names_every_edit_that_it_drops(page, lock, gridmill):
    held = []
    page.route("**/api/edit", lambda route: held.append(route))
    page.click("[data-place='2026-12-26']")
    for key in ("a", "a", "v"):
        page.keyboard.press(key)
    expect(page.locator("#saving")).to_have_text("Saving 3 edits…")
    gridmill("-C", lock.parents[1], "schedule", "veto", "2027-01-02", "--today", TODAY)
    theirs = lock.read_text()
    while not held:  # Playwright calls a route's handler only while it waits.
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator("#lost li")).to_have_text(
        ["The approval of Sat 26 Dec", "The approval of Sun 27 Dec", "The veto of Mon 28 Dec"]
    )
    assert lock.read_text() == theirs
    page.unroute("**/api/edit")
    page.click("#waive:text('Try again')")
    page.click("#waive:text('Go ahead')")  # The vetoed day is approved.
    expect(page.locator("#toast")).to_contain_text("Mon 28 Dec has a new puzzle")
    days = read_lock(Project(lock.parents[1])).days
    assert all(days[datetime.date(2026, 12, day)].approval for day in (26, 27))
    assert "banned 2027-01-02" in lock.read_text()


def the_menu_leads_back_to_the_quarter_on_show(page):
    page.click("#later")
    with page.expect_navigation():
        page.click("nav [href='desk.html']")
    expect(page.locator("#quarter")).to_contain_text("March 2027")
