// Uses every part of the Dart package. Run it with --enable-asserts, a library and a bundle.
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

Future<void> main(List<String> arguments) async {
  final [library, bundle] = arguments;
  List<int> read(String path) => File('$bundle/$path').readAsBytesSync();
  final files = {for (final path in filesFor('en')) path: read(path)};
  final engine = Engine(library: library, files: files);

  final start = engine.start('en', -1);
  final best = engine.plays(start, limit: 1).single;
  assert(engine.preview(start, best.play).score == best.score);
  assert(engine.preview(start, const Play([Tile(0, 0, 'A')])).reason != null);
  assert((await errorOf(() => engine.apply(start, const Play([]))))?.reason == 'no_tiles');
  assert(engine.checkWord('en', 'CAT') && engine.tiles('en').last.letter == '?');
  assert((await engine.define('en', 'CAT', read)).definitions.single.contains('furry'));

  final exchanged = engine.apply(start, Exchange(start.racks[0].substring(0, 2)));
  final state = GameState.decode(exchanged.encode());
  final view = engine.view(state);
  assert(view.rack == state.racks[1] && view.bagSize == state.bag.length && view.leftovers == null);
  assert(view.history.single.rack == null && (view.history.single.move as Exchange).isHidden);
  assert(engine.record(state, names: ['Ann', 'Bo']).contains('Player_2 Bo'));
  assert(engine.apply(state, const Abandon(0)).outcome?.ending == Ending.abandoned);

  // This AI has the game's edition only once it is added.
  final ai = await BackgroundAi.start(library: library);
  assert((await errorOf(() => ai.move(state, Level.easy, 1)))?.edition == state.edition);
  await ai.addEdition(state.edition!, files);
  final happened = <String>[];
  final thinking = ai.move(state, Level.expert, 1).whenComplete(() => happened.add('move'));
  Timer.run(() => happened.add('frame'));
  assert(jsonEncode(await thinking) == jsonEncode(engine.aiMove(state, Level.expert, 1)));
  assert(happened.first == 'frame');
  ai.close();

  final line = const LineSplitter().convert(utf8.decode(read('nonograms/daily.jsonl'))).first;
  final puzzle = Puzzle.fromJson(jsonDecode(line));
  assert(engine.checkMarks(puzzle, puzzle.solution).isSolved);
  assert(puzzle.width == puzzle.columns.length && puzzle.techniques.isNotEmpty);
  final hint = engine.hint(puzzle);
  assert(hint.cells.contains((row: hint.row, column: hint.column, isFilled: hint.value == 'filled')));
  engine.close();
  print('all is well');
}
