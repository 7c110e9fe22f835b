// Plays a whole game against the AI with the Dart package, from an unpacked release.
//
//   cmake -S native -B out && cmake --build out
//   dart run examples/play.dart out/libgridmill.so . [LANGUAGE [LEVEL [SEED]]]
//
// "You" always lay the top-scoring play. An app would ask its player in `yourMove`.

import 'dart:io';

// An app names the package in its pubspec, and imports package:gridmill/gridmill.dart.
import '../packages/dart/lib/gridmill.dart';

const names = ['You', 'AI'];
const endings = {Ending.playOut: 'play_out', Ending.passOut: 'pass_out'};

Move yourMove(Engine engine, GameState state) =>
    engine.plays(state, limit: 1).firstOrNull?.play ?? const Pass();

Future<void> play(Engine engine, BackgroundAi ai, String language, Level level, int seed) async {
  var state = engine.start(language, seed, board: engine.board(seed));
  while (state.outcome == null) {
    final move = names[state.toMove] == 'You'
        ? yourMove(engine, state)
        : await ai.move(state, level, seed + state.history.length);
    state = engine.apply(state, move);
    final turn = state.history.last;
    final made = move is Play
        ? turn.words.map((word) => word.text).join(', ')
        : move.toJson()['kind'];
    print('${names[turn.player]}: $made (${turn.score})');
  }
  final [yours, theirs] = state.scores;
  print('Game over (${endings[state.outcome!.ending]}): You $yours, AI $theirs');
}

Future<void> main(List<String> arguments) async {
  final level = Level.values.asNameMap()[arguments.elementAtOrNull(3) ?? 'medium'];
  final seed = int.tryParse(arguments.elementAtOrNull(4) ?? '1');
  if (arguments.length < 2 || level == null || seed == null) {
    stderr.writeln('usage: dart run play.dart LIBRARY RELEASE [LANGUAGE [LEVEL [SEED]]]');
    exit(2);
  }
  final [library, release, ...] = arguments;
  final language = arguments.elementAtOrNull(2) ?? 'en';
  try {
    final files = {
      for (final path in filesFor(language)) path: File('$release/$path').readAsBytesSync(),
    };
    final engine = Engine(library: library, files: files);
    final ai = await BackgroundAi.start(library: library, files: files);
    await play(engine, ai, language, level, seed);
    ai.close();
    engine.close();
  } on Exception catch (error) {
    stderr.writeln(error);
    exit(1);
  }
}
