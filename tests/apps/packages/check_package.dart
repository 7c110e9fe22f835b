// Uses every part of the Dart package. Run it with --enable-asserts, a library and a folder of
// assets. It prints a game with its review and ratings, for Python to compare with its own.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:gridmill/gridmill.dart';

Future<GridmillError?> errorOf(FutureOr<Object?> Function() call) async {
  try {
    await call();
    return null;
  } on GridmillError catch (error) {
    return error;
  }
}

/// What a client that holds only a view does, and the server that answers it.
GameState playedOut(Engine engine, GameState state) {
  while (state.outcome == null) {
    final view = GameView.decode(engine.view(state).encode());
    final best = engine.suggest(view, limit: 1).singleOrNull;
    assert(best == null || engine.preview(view, best.play).score == best.score);
    state = engine.applyAs(state, view.seat, best?.play ?? const Pass());
  }
  return state;
}

Future<Json> afterTheGame(Engine engine, BackgroundAi ai, GameState state) async {
  const names = ['Ann', 'Zoë'];
  final statistics = engine.statistics(engine.view(state));
  final top = statistics.moments.singleWhere((moment) => moment.kind == MomentKind.topScore);
  assert(statistics.records[top.player][RecordName.moveScore]!.value == top.score);

  final quick = engine.review(state, quick: true, coach: 'nl', names: names);
  assert(quick.ending == state.outcome!.ending && quick.players.last.name == 'Zoë');
  assert(quick.moves.first.played.kind == ChoiceKind.play && quick.moves.first.lookahead == null);
  final review = await whileFramesGoOn(ai.review(state, seed: 7, names: names));
  assert(review.moves.any((move) => move.lookahead != null && move.comment.isNotEmpty));

  final words = engine.newWords(state, 0);
  assert('${engine.newWords(state, 0, wordbook: {words.first})}' == '${words.sublist(1)}');

  final ann = Rating.fromJson({'rating': 1900, 'deviation': 80, 'volatility': 0.06});
  final results = [GameResult(names, state.outcome!.ranks)];
  final ratings = engine.rate({'Ann': ann}, results, idlePeriods: {'Ann': 3});
  final tiers = ratings.map((name, rating) => MapEntry(name, engine.tier(rating)));
  final game = {'record': engine.record(state, names: names), 'ranks': state.outcome!.ranks};
  return {...game, 'quick': quick, 'review': review, 'ratings': ratings, 'tiers': tiers};
}

Future<T> whileFramesGoOn<T>(Future<T> thinking) async {
  var hadFrame = false;
  Timer.run(() => hadFrame = true);
  final answer = await thinking;
  assert(hadFrame);
  return answer;
}

Future<void> main(List<String> arguments) async {
  final [library, bundle] = arguments;
  List<int> read(String path) => File('$bundle/$path').readAsBytesSync();
  final files = {for (final path in filesFor('en', full: true)) path: read(path)};
  final engine = Engine(library: library, files: files);

  final start = engine.start('en', -1);
  final best = engine.plays(start, limit: 1).single;
  assert(engine.preview(start, best.play).score == best.score);
  assert(engine.preview(start, const Play([Tile(0, 0, 'A')])).reason != null);
  assert((await errorOf(() => engine.apply(start, const Play([]))))?.reason == 'no_tiles');
  assert(engine.checkWord('en', 'cat'));
  assert(engine.checkWord('en', 'CAT') && engine.tiles('en').last.letter == '?');
  assert((await engine.define('en', 'CAT', read)).definitions.single.contains('furry'));

  final exchanged = engine.apply(start, Exchange(start.racks[0].substring(0, 2)));
  final state = GameState.decode(exchanged.encode());
  final view = engine.view(state);
  assert(view.rack == state.racks[1] && view.bagSize == state.bag.length && view.leftovers == null);
  assert(view.history.single.rack == null && (view.history.single.move as Exchange).isHidden);
  assert(await errorOf(() => engine.view(state, seat: null)) != null);
  assert(engine.record(state, names: ['Ann', 'Bo']).contains('Player_2 Bo'));
  assert(engine.apply(state, const Abandon(0)).outcome?.ending == Ending.abandoned);
  for (final move in const [Pass(), Abandon(1)]) {
    assert((await errorOf(() => engine.applyAs(state, 0, move)))?.reason == 'wrong_seat');
  }

  // This AI has the game's edition only once it is added.
  final ai = await BackgroundAi.start(library: library);
  assert((await errorOf(() => ai.move(state, Level.easy, 1)))?.edition == state.edition);
  await ai.addEdition(state.edition!, files);
  final move = await whileFramesGoOn(ai.move(state, Level.expert, 1));
  assert(jsonEncode(move) == jsonEncode(engine.aiMove(state, Level.expert, 1)));
  ai.close();

  final definitions = {
    for (final file in Directory('$bundle/definitions/en').listSync())
      'definitions/en/${file.uri.pathSegments.last}': (file as File).readAsBytesSync(),
  };
  definitions.forEach(engine.addFile);
  final coach = await BackgroundAi.start(library: library, files: {...files, ...definitions});
  final results = await afterTheGame(engine, coach, playedOut(engine, start));
  coach.close();

  final line = const LineSplitter().convert(utf8.decode(read('nonograms/daily.jsonl'))).first;
  final puzzle = Puzzle.fromJson(jsonDecode(line));
  assert(engine.checkMarks(puzzle, puzzle.solution).isSolved);
  assert(puzzle.width == puzzle.columns.length && puzzle.techniques.isNotEmpty);
  final titled = Puzzle.fromJson({...jsonDecode(line), 'title': 'Heart', 'titles': {'nl': 'Hart'}});
  assert(titled.titleIn('nl_BE') == 'Hart' && titled.titleIn('de') == 'Heart');
  assert(titled.titleIn('nl,en;q=0.8') == 'Hart' && titled.titleIn('en,nl;q=0.8') == 'Heart');
  assert(puzzle.titleIn('nl') == null);
  final hint = engine.hint(puzzle);
  assert(
    hint.cells.contains((row: hint.row, column: hint.column, isFilled: hint.value == 'filled')),
  );
  engine.close();
  stdout.add(utf8.encode(jsonEncode(results)));
}
