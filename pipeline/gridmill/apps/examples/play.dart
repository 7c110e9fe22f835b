// Plays a whole game against the AI through dart:ffi, from an unpacked release.
//
//   cmake -S native -B out && cmake --build out
//   dart run examples/play.dart out/libgridmill.so . [LANGUAGE [LEVEL [SEED]]]
//
// "You" always lay the top-scoring play. An app would ask its player in `yourMove`.

import 'dart:convert';
import 'dart:ffi';
import 'dart:io';

typedef Json = Map<String, dynamic>;
typedef Bytes = Pointer<Uint8>;
typedef Engine = Pointer<Void>;

// A Flutter app would take these two from package:ffi.
final _libc = Platform.isWindows
    ? DynamicLibrary.open('ucrtbase.dll')
    : DynamicLibrary.process();
final _malloc = _libc.lookupFunction<Bytes Function(Size), Bytes Function(int)>('malloc');
final _free = _libc.lookupFunction<Void Function(Bytes), void Function(Bytes)>('free');

class GridmillError implements Exception {
  GridmillError(this.answer);

  /// Holds `error` and `message`, and `reason` for an illegal move.
  final Json answer;

  @override
  String toString() => answer['message'];
}

/// The C interface of gridmill.h.
class Gridmill {
  Gridmill(this._library) {
    final version = _library.lookupFunction<Uint32 Function(), int Function()>('gm_version')();
    if (version != 1) throw UnsupportedError('expected interface 1, found $version');
    _engine = _library.lookupFunction<Engine Function(), Engine Function()>('gm_new')();
    if (_engine == nullptr) throw const OutOfMemoryError();
  }

  final DynamicLibrary _library;
  late final Engine _engine;
  late final _addFile = _library.lookupFunction<Int Function(Engine, Bytes, Bytes, Size),
      int Function(Engine, Bytes, Bytes, int)>('gm_add_file');
  late final _call = _library.lookupFunction<Int Function(Engine, Bytes, Bytes),
      int Function(Engine, Bytes, Bytes)>('gm_call');
  late final _result =
      _library.lookupFunction<Bytes Function(Engine), Bytes Function(Engine)>('gm_result');

  void addFile(String name, List<int> data) =>
      _send(name, data, (name, bytes) => _addFile(_engine, name, bytes, data.length));

  Json call(String name, Json request) {
    _send(name, utf8.encode(jsonEncode(request)), (name, json) => _call(_engine, name, json));
    return _answer();
  }

  void close() =>
      _library.lookupFunction<Void Function(Engine), void Function(Engine)>('gm_free')(_engine);

  void _send(String name, List<int> data, int Function(Bytes, Bytes) function) {
    final first = _copy(utf8.encode(name)), second = _copy(data);
    final status = function(first, second);
    _free(first);
    _free(second);
    if (status != 0) throw GridmillError(_answer());
  }

  Json _answer() {
    final text = _result(_engine);
    var length = 0;
    while (text[length] != 0) length++;
    return jsonDecode(utf8.decode(text.asTypedList(length)));
  }

  /// `data` and a final NUL, in C's memory.
  static Bytes _copy(List<int> data) {
    final copy = _malloc(data.length + 1);
    if (copy == nullptr) throw const OutOfMemoryError();
    copy.asTypedList(data.length).setAll(0, data);
    copy[data.length] = 0;
    return copy;
  }
}

void addLanguage(Gridmill engine, String release, String language) {
  final manifest = jsonDecode(File('$release/manifest.json').readAsStringSync());
  for (final String name in manifest['files'].keys) {
    if (name.startsWith('wordgame/') || name.startsWith('dictionaries/$language.')) {
      engine.addFile(name, File('$release/$name').readAsBytesSync());
    }
  }
}

Json yourMove(Gridmill engine, Json state) {
  final List plays = engine.call('plays', {'state': state, 'limit': 1})['plays'];
  return plays.isEmpty ? {'kind': 'pass'} : {'kind': 'play', 'tiles': plays.first['tiles']};
}

void play(Gridmill engine, String language, String level, int seed) {
  const names = ['You', 'AI'];
  final board = engine.call('board', {'seed': seed})['rows'];
  Json state = engine.call('start', {'language': language, 'seed': seed, 'board': board})['state'];
  for (var turns = 0; state['outcome'] == null; turns++) {
    final Json move = names[state['to_move']] == 'You'
        ? yourMove(engine, state)
        : engine.call('ai_move', {'state': state, 'level': level, 'seed': seed + turns})['move'];
    state = engine.call('apply', {'state': state, 'move': move})['state'];
    final Json turn = state['history'].last;
    final List words = turn['words'];
    final made = words.isEmpty ? move['kind'] : words.map((word) => word[0]).join(', ');
    print('${names[turn['player']]}: $made (${turn['score']})');
  }
  final scores = state['scores'];
  print('Game over (${state['outcome']['ending']}): You ${scores[0]}, AI ${scores[1]}');
}

void main(List<String> arguments) {
  final seed = int.tryParse(arguments.elementAtOrNull(4) ?? '1');
  if (arguments.length < 2 || seed == null) {
    stderr.writeln('usage: dart run play.dart LIBRARY RELEASE [LANGUAGE [LEVEL [SEED]]]');
    exit(2);
  }
  final language = arguments.elementAtOrNull(2) ?? 'en';
  final engine = Gridmill(DynamicLibrary.open(arguments[0]));
  try {
    addLanguage(engine, arguments[1], language);
    play(engine, language, arguments.elementAtOrNull(3) ?? 'medium', seed);
  } on Exception catch (error) {
    stderr.writeln(error);
    exitCode = 1;
  } finally {
    engine.close();
  }
}
