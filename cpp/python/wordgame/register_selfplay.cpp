// `_core.engine.SelfPlay`: plays whole games on many threads.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <thread>

#include "engine.hpp"
#include "wordgame/ai/lessons.hpp"

namespace gridmill::glue {
namespace {

constexpr auto kSignalInterval = std::chrono::milliseconds(50);
constexpr int kMostThreads = 1024;
constexpr std::uint64_t kLessonBatch = 4096;

template <class Value>
py::bytes bytes_of(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

// Stops and joins its threads on any way out; they never need the GIL. Not std::jthread, which
// Apple's C++ library long lacked.
struct Workers {
  ~Workers() {
    taken = games;
    for (std::thread& thread : threads) thread.join();
  }

  std::atomic<std::size_t>& taken;
  std::size_t games;
  std::vector<std::thread> threads;
};

class SelfPlay {
 public:
  SelfPlay(const Engine& engine, py::handle players, py::handle boards, std::uint64_t seed,
           bool rotate_seats)
      : engine_(engine), series_{engine.referee(), engine.lexicon(), {}, seed, rotate_seats} {
    for (const py::handle player : players) {
      engine.player(player);  // Refuses an unknown name.
      names_.push_back(py::str(player));
    }
    if (const auto fault = check_players(engine.rules(), seats())) throw py::value_error(*fault);
    for (const py::handle board : boards) {
      series_.boards.push_back(read_board(PyValue(board, "board")["rows"]));
    }
    if (series_.boards.empty()) throw py::value_error("self-play needs a board");
  }

  py::list play(std::uint64_t first, std::uint32_t count, py::handle jobs, bool keep_moves,
                const py::function& progress) const {
    py::list list;
    const Study keep = keep_moves ? [](std::size_t, const PlayedGame&) {} : Study();
    for (const PlayedGame& game : sound_games(first, count, jobs, keep, progress)) {
      list.append(record(field<"deal">(game.deal), field<"seating">(list_of(game.seating, seats())),
                         field<"scores">(list_of(game.scores, seats())),
                         field<"outcome">(to_python(game.outcome, seats())),
                         field<"moves">(moves_of(game))));
    }
    return list;
  }

  // Plays `count` games, and gives the equations that their lessons make: the matrix and the right
  // side as bytes of 64-bit numbers, and the errors.
  py::tuple equations(std::uint64_t count, py::handle jobs, const py::function& progress) const {
    Equations sums(engine_.rules());
    for (std::uint64_t first = 0; first < count; first += kLessonBatch) {
      std::vector<GameLessons> lessons(std::min(kLessonBatch, count - first));
      const auto learn = [&](std::size_t at, const PlayedGame& game) {
        lessons[at] = lessons_of(series_, engine_.knowledge(), game);
      };
      sound_games(first, lessons.size(), jobs, learn, progress);
      for (const GameLessons& game : lessons) sums.add(game);
    }
    return py::make_tuple(bytes_of(sums.matrix), bytes_of(sums.right), bytes_of(sums.errors));
  }

 private:
  // Runs on the thread that played a game, with the game's place in its batch.
  using Study = std::function<void(std::size_t, const PlayedGame&)>;

  // Without `study`, the games' moves are not kept.
  std::vector<PlayedGame> sound_games(std::uint64_t first, std::size_t count, py::handle jobs,
                                      const Study& study, const py::function& progress) const {
    const int threads = PyValue(jobs, "the number of jobs").number(1, kMostThreads);
    std::vector<PlayedGame> games(count);
    if (count > 0) fill(games, first, std::min<std::int64_t>(threads, count), study, progress);
    for (std::size_t at = 0; at < games.size(); ++at) {
      if (games[at].fault.empty()) continue;
      raise("BrokenGame", py::str("game {}: {}").format(first + at, games[at].fault));
    }
    return games;
  }

  int seats() const { return static_cast<int>(names_.size()); }

  // The calling thread plays nothing: it wakes now and then, to report and to look for Ctrl-C.
  void fill(std::span<PlayedGame> games, std::uint64_t first, std::size_t threads,
            const Study& study, const py::function& progress) const {
    std::atomic<std::size_t> taken = 0, done = 0;
    std::promise<void> all_done;
    const std::future<void> finish = all_done.get_future();
    const auto work = [&] {
      std::vector<std::unique_ptr<Player>> players;
      for (const std::string& name : names_)
        players.push_back(make_player(name, engine_.knowledge()));
      for (std::size_t at; (at = taken++) < games.size();) {
        games[at] = play_game(series_, players, first + at, bool(study));
        if (study && games[at].fault.empty()) study(at, games[at]);
        if (++done == games.size()) all_done.set_value();
      }
    };

    Workers workers{taken, games.size(), {}};
    while (workers.threads.size() < threads) workers.threads.emplace_back(work);
    for (std::size_t reported = 0; reported < games.size();) {
      {
        const py::gil_scoped_release released;
        finish.wait_for(kSignalInterval);
      }
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      const std::size_t news = done - reported;
      reported += news;
      progress(news);
    }
  }

  py::list moves_of(const PlayedGame& game) const {
    py::list list;
    for (const Move& move : game.moves) list.append(engine_.choice_to_python(move));
    return list;
  }

  const Engine& engine_;
  Series series_;
  std::vector<std::string> names_;
};

}  // namespace

void register_selfplay(py::module_ module) {
  py::list names, with_knowledge;
  for (const std::string_view name : player_names()) {
    names.append(name);
    if (needs_knowledge(name)) with_knowledge.append(name);
  }
  module.attr("PLAYERS") = names;
  module.attr("PLAYERS_WITH_KNOWLEDGE") = with_knowledge;
  py::list settings;
  for (const std::string& name : required_settings()) settings.append(name);
  module.attr("REQUIRED_SETTINGS") = settings;
  py::class_<SelfPlay>(module, "SelfPlay")
      .def(py::init<const Engine&, py::handle, py::handle, std::uint64_t, bool>(),
           py::keep_alive<1, 2>())
      .def("equations", &SelfPlay::equations)
      .def("play", &SelfPlay::play);
}

}  // namespace gridmill::glue
