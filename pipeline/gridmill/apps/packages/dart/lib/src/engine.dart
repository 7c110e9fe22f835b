import 'dart:async';

import 'c_interface.dart';
import 'game.dart';
import 'moves.dart';
import 'nonograms.dart';
import 'ratings.dart';
import 'review.dart';
import 'statistics.dart';

/// The paths in a release that a language's game needs. Without [ai]: no `aiMove`, `suggest` or
/// `review`. [full] adds the settings of `review`, `rate` and `tier`.
List<String> filesFor(String language, {bool ai = true, bool full = false}) => [
  'wordgame/rules.json',
  'wordgame/board_rules.json',
  'wordgame/tiles/$language.json',
  'wordgame/editions/$language.json',
  'dictionaries/$language.pack',
  if (ai) ...[
    'wordgame/ai.json',
    for (final kind in ['familiar.txt', 'leaves.json', 'slurs.txt', 'vulgar.txt'])
      'wordgame/ai/$language.$kind',
  ],
  if (full) ...['wordgame/review.json', 'wordgame/rating.json'],
];

const _seatLeftOut = -0x80000000;

/// The engine, on the isolate that made it. Every call may throw a [GridmillError].
class Engine {
  /// [library] is the shared library's path or name; without it, the engine must be linked into the
  /// program. [files] go by their path in the release.
  Engine({String? library, Map<String, List<int>> files = const {}}) : _c = CInterface(library) {
    files.forEach(addFile);
  }

  final CInterface _c;

  void addFile(String path, List<int> data) => _c.addFile(path, data);

  /// Adds another edition. [files] are those that [filesFor] lists, from a release that had it.
  void addEdition(String id, Map<String, List<int>> files) =>
      files.forEach((path, data) => addFile('editions/$id/$path', data));

  /// A call of the C interface as it is.
  Json call(String name, Json request) => _c.call(name, request);

  /// Frees the engine's memory.
  void close() => _c.close();

  /// [word] is in tiles, in any case: without accents that the alphabet lacks.
  bool checkWord(String language, String word, {String? edition}) =>
      call('check_word', {'language': language, 'word': word, 'edition': edition})['valid'];

  /// [read] gives a file of the release by its path.
  Future<Definition> define(
    String language,
    String word,
    FutureOr<List<int>> Function(String path) read,
  ) async {
    while (true) {
      final answer = call('define', {'language': language, 'word': word});
      if (answer['needs'] case final String path) {
        addFile(path, await read(path));
        continue;
      }
      return (
        word: answer['word'] as String,
        headword: answer['headword'] as String?,
        definitions: List<String>.from(answer['definitions']),
        credit: answer['credit'] as String,
      );
    }
  }

  /// The alphabet in order, then the blank as `?`.
  List<TileKind> tiles(String language, {String? rules, String? edition}) => [
    for (final tile
        in call('tiles', {'language': language, 'rules': rules, 'edition': edition})['tiles'])
      (
        letter: tile['letter'],
        spelling: tile['spelling'] ?? tile['letter'],
        value: tile['value'],
        count: tile['count'],
      ),
  ];

  /// The rows of a newly generated board.
  List<String> board(int seed, {int index = 0}) =>
      List.from(call('board', {'seed': _unsigned(seed), 'index': index})['rows']);

  GameState start(
    String language,
    int seed, {
    String? rules,
    int players = 2,
    List<String>? board,
  }) {
    final setup = {'language': language, 'rules': rules, 'players': players, 'board': board};
    return GameState.fromJson(call('start', {...setup, 'seed': _unsigned(seed)})['state']);
  }

  /// By default that of the seat to move.
  GameView view(GameState state, {int? seat = _seatLeftOut}) {
    // A null, as from a failed look-up, goes as a seat that no game has, and so is refused.
    final request = {'state': state, if (seat != _seatLeftOut) 'seat': seat ?? -1};
    return GameView.fromJson(call('view', request)['view']);
  }

  /// The game as GCG text. It shows every rack.
  String record(GameState state, {List<String>? names}) =>
      call('record', {'state': state, 'names': names})['gcg'];

  /// [game] is a view or a state, as for [suggest] and [statistics].
  Preview preview(GameTable game, Play play, {String? messageLanguage}) => Preview.fromJson(
    call('preview', {..._named(game), 'tiles': play.tiles, 'message_language': messageLanguage}),
  );

  /// Returns the next state, and leaves [state] as it is.
  GameState apply(GameState state, Move move, {String? messageLanguage}) => GameState.fromJson(
    call('apply', {'state': state, 'move': move, 'message_language': messageLanguage})['state'],
  );

  /// For a server: as [apply], but refuses a move or a resignation that is not this seat's.
  GameState applyAs(GameState state, int seat, Move move, {String? messageLanguage}) {
    final turn = {'seat': seat, 'move': move, 'message_language': messageLanguage};
    return GameState.fromJson(call('apply_as', {'state': state, ...turn})['state']);
  }

  /// The legal plays of the seat to move, best first.
  List<ScoredPlay> plays(GameState state, {int? limit}) => [
    for (final found in call('plays', {'state': state, 'limit': limit})['plays'])
      (play: Play.fromTiles(found['tiles']), score: found['score']),
  ];

  /// The best plays by equity, without slurs, vulgar or withheld words.
  List<Suggestion> suggest(GameTable game, {int limit = 10}) => [
    for (final found in call('suggest', {..._named(game), 'limit': limit})['plays'])
      (play: Play.fromTiles(found['tiles']), score: found['score'], equity: found['equity']),
  ];

  /// Blocks while it thinks. An app asks a `BackgroundAi`.
  Move aiMove(GameState state, Level level, int seed, {bool allowVulgar = false}) {
    final choice = {'level': level.name, 'seed': _unsigned(seed), 'allow_vulgar': allowVulgar};
    return Move.fromJson(call('ai_move', {'state': state, ...choice})['move']);
  }

  Statistics statistics(GameTable game) => Statistics.fromJson(call('statistics', _named(game)));

  /// Blocks for seconds unless it is [quick], which rates by equity alone. An app asks a
  /// `BackgroundAi`. [coach] is the language of the comments, by default the game's.
  Review review(
    GameState state, {
    String? coach,
    bool quick = false,
    int seed = 0,
    List<String>? names,
  }) {
    final options = {'coach': coach, 'quick': quick, 'seed': _unsigned(seed), 'names': names};
    return Review.fromJson(call('review', {'state': state, ...options}));
  }

  /// The words that [seat] made and [wordbook] lacks, in the order of play.
  List<String> newWords(GameState state, int seat, {Iterable<String> wordbook = const []}) {
    final request = {'state': state, 'seat': seat, 'wordbook': wordbook.toList()};
    return List.from(call('new_words', request)['words']);
  }

  /// Rates one period, and gives the new ratings of those who played. A name that is not in
  /// [ratings] is a newcomer. [idlePeriods] says how many periods a player has sat out since.
  Map<String, Rating> rate(
    Map<String, Rating> ratings,
    List<GameResult> results, {
    Map<String, int> idlePeriods = const {},
  }) {
    // Only those who played: a whole league would not fit in a request.
    final before = {
      for (final name in results.expand((result) => result.players))
        if (ratings[name] case final rating?)
          name: {...rating.toJson(), 'idle_periods': idlePeriods[name]},
    };
    final Json rated = call('rate', {'ratings': before, 'results': results})['ratings'];
    return rated.map((name, rating) => MapEntry(name, Rating.fromJson(rating)));
  }

  /// The name of the tier that [rating] has reached.
  String tier(Rating rating) => call('tier', {'rating': rating})['tier'];

  /// [marks] are rows of `#` (filled), `x` (crossed) and `.` (open).
  MarksCheck checkMarks(Puzzle puzzle, List<String> marks) {
    final answer = call('check_marks', {..._cluesOf(puzzle), 'marks': marks});
    List<LineStatus> statuses(List<dynamic> names) => [
      for (final name in names) LineStatus.values.byName(name),
    ];
    return (
      isSolved: answer['solved'],
      rows: statuses(answer['rows']),
      columns: statuses(answer['columns']),
    );
  }

  Hint hint(Puzzle puzzle, {List<String>? marks, String language = 'en'}) =>
      Hint.fromJson(call('hint', {..._cluesOf(puzzle), 'marks': marks, 'language': language}));
}

Json _named(GameTable game) => {game is GameView ? 'view' : 'state': game};

Json _cluesOf(Puzzle puzzle) => {'rows': puzzle.rows, 'columns': puzzle.columns};

/// Dart's integers have a sign, and a seed has 64 bits without one.
String _unsigned(int seed) => BigInt.from(seed).toUnsigned(64).toString();
