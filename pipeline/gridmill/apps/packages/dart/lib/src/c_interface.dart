import 'dart:convert';
import 'dart:ffi';
import 'dart:io';

typedef Json = Map<String, dynamic>;
typedef _Bytes = Pointer<Uint8>;
typedef _Handle = Pointer<Void>;

const _interfaceVersion = 1;

// Taken from the C library itself, so that this package needs no other.
final _libc = Platform.isWindows ? DynamicLibrary.open('ucrtbase.dll') : DynamicLibrary.process();
final _malloc = _libc.lookupFunction<_Bytes Function(Size), _Bytes Function(int)>('malloc');
final _free = _libc.lookupFunction<Void Function(_Bytes), void Function(_Bytes)>('free');

/// A call that the engine refused. The engine stays usable.
class GridmillError implements Exception {
  GridmillError.fromJson(Json json)
    : code = json['error'],
      message = json['message'],
      reason = json['reason'],
      edition = json['edition'];

  /// `bad_argument`, `bad_file` or `illegal_move`.
  final String code;
  final String message;

  /// Why a move is illegal, as a stable code such as `not_a_word`.
  final String? reason;

  /// The edition whose files are missing or damaged.
  final String? edition;

  @override
  String toString() => message;
}

/// One engine behind the six functions of gridmill.h.
class CInterface {
  /// Without a [path], the engine must be linked into the program, as on iOS.
  CInterface(String? path)
    : _library = path == null ? DynamicLibrary.process() : DynamicLibrary.open(path) {
    final version = _library.lookupFunction<Uint32 Function(), int Function()>('gm_version')();
    if (version != _interfaceVersion) {
      throw UnsupportedError('expected interface $_interfaceVersion, found $version');
    }
    _handle = _library.lookupFunction<_Handle Function(), _Handle Function()>('gm_new')();
    if (_handle == nullptr) throw const OutOfMemoryError();
  }

  final DynamicLibrary _library;
  _Handle _handle = nullptr;

  late final _addFile = _library
      .lookupFunction<
        Int Function(_Handle, _Bytes, _Bytes, Size),
        int Function(_Handle, _Bytes, _Bytes, int)
      >('gm_add_file');
  late final _call = _library
      .lookupFunction<Int Function(_Handle, _Bytes, _Bytes), int Function(_Handle, _Bytes, _Bytes)>(
        'gm_call',
      );
  late final _result = _library.lookupFunction<_Bytes Function(_Handle), _Bytes Function(_Handle)>(
    'gm_result',
  );

  void addFile(String name, List<int> data) =>
      _send(name, data, (name, bytes) => _addFile(_handle, name, bytes, data.length));

  Json call(String name, Json request) {
    _send(name, utf8.encode(jsonEncode(request)), (name, json) => _call(_handle, name, json));
    return _answer();
  }

  void close() {
    _library.lookupFunction<Void Function(_Handle), void Function(_Handle)>('gm_free')(_handle);
    _handle = nullptr;
  }

  void _send(String name, List<int> data, int Function(_Bytes, _Bytes) function) {
    if (_handle == nullptr) throw StateError('the engine is closed');
    final first = _copy(utf8.encode(name)), second = _copy(data);
    final status = function(first, second);
    _free(first);
    _free(second);
    if (status != 0) throw GridmillError.fromJson(_answer());
  }

  Json _answer() {
    final text = _result(_handle);
    var length = 0;
    while (text[length] != 0) {
      length++;
    }
    return jsonDecode(utf8.decode(text.asTypedList(length)));
  }

  /// [data] and a final NUL, in C's memory.
  static _Bytes _copy(List<int> data) {
    final copy = _malloc(data.length + 1);
    if (copy == nullptr) throw const OutOfMemoryError();
    copy.asTypedList(data.length).setAll(0, data);
    copy[data.length] = 0;
    return copy;
  }
}
