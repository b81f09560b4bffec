// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  TOP_ROWS,
  headerAt,
  tableOf
} from "./core-tables-header.chunk.js";
import "./view-numbers.chunk.js";
import {
  TableFault,
  columnKey,
  isBlank,
  parseRange,
  quote,
  tableLimits,
  tooLarge
} from "./core-tables-table.chunk.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./runtime.chunk.js";

// node_modules/pend/index.js
var require_pend = __commonJS({
  "node_modules/pend/index.js"(exports, module) {
    module.exports = Pend;
    function Pend() {
      this.pending = 0;
      this.max = Infinity;
      this.listeners = [];
      this.waiting = [];
      this.error = null;
    }
    Pend.prototype.go = function(fn) {
      if (this.pending < this.max) {
        pendGo(this, fn);
      } else {
        this.waiting.push(fn);
      }
    };
    Pend.prototype.wait = function(cb) {
      if (this.pending === 0) {
        cb(this.error);
      } else {
        this.listeners.push(cb);
      }
    };
    Pend.prototype.hold = function() {
      return pendHold(this);
    };
    function pendHold(self) {
      self.pending += 1;
      var called = false;
      return onCb;
      function onCb(err) {
        if (called) throw new Error("callback called twice");
        called = true;
        self.error = self.error || err;
        self.pending -= 1;
        if (self.waiting.length > 0 && self.pending < self.max) {
          pendGo(self, self.waiting.shift());
        } else if (self.pending === 0) {
          var listeners = self.listeners;
          self.listeners = [];
          listeners.forEach(cbListener);
        }
      }
      function cbListener(listener) {
        listener(self.error);
      }
    }
    function pendGo(self, fn) {
      fn(pendHold(self));
    }
  }
});

// node_modules/yauzl/fd-slicer.js
var require_fd_slicer = __commonJS({
  "node_modules/yauzl/fd-slicer.js"(exports) {
    var fs = __require("fs");
    var util = __require("util");
    var stream = __require("stream");
    var Readable = stream.Readable;
    var PassThrough = stream.PassThrough;
    var Pend = require_pend();
    var EventEmitter = __require("events").EventEmitter;
    exports.BufferSlicer = BufferSlicer;
    exports.FdSlicer = FdSlicer;
    util.inherits(FdSlicer, EventEmitter);
    function FdSlicer(fd) {
      EventEmitter.call(this);
      this.fd = fd;
      this.pend = new Pend();
      this.pend.max = 1;
      this.refCount = 0;
    }
    FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      var self = this;
      self.pend.go(function(cb) {
        fs.read(self.fd, buffer, offset, length, position, function(err, bytesRead, buffer2) {
          cb();
          callback(err, bytesRead, buffer2);
        });
      });
    };
    FdSlicer.prototype.createReadStream = function(options2) {
      return new ReadStream(this, options2);
    };
    FdSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    FdSlicer.prototype.unref = function() {
      var self = this;
      self.refCount -= 1;
      if (self.refCount < 0) throw new Error("invalid unref");
      if (self.refCount > 0) return;
      fs.close(self.fd, onCloseDone);
      function onCloseDone(err) {
        if (err) {
          self.emit("error", err);
        } else {
          self.emit("close");
        }
      }
    };
    util.inherits(ReadStream, Readable);
    function ReadStream(context, options2) {
      options2 = options2 || {};
      Readable.call(this, options2);
      this.context = context;
      this.context.ref();
      this.start = options2.start || 0;
      this.endOffset = options2.end;
      this.pos = this.start;
    }
    ReadStream.prototype._read = function(n) {
      var self = this;
      var toRead = Math.min(self._readableState.highWaterMark, n);
      if (self.endOffset != null) {
        toRead = Math.min(toRead, self.endOffset - self.pos);
      }
      if (toRead <= 0) {
        self.push(null);
        this._cleanup();
        return;
      }
      self.context.pend.go(function(cb) {
        var buffer = Buffer.allocUnsafe(toRead);
        fs.read(self.context.fd, buffer, 0, toRead, self.pos, function(err, bytesRead) {
          if (err) {
            self.destroy(err);
          } else if (bytesRead === 0) {
            self.push(null);
            self._cleanup();
          } else {
            self.pos += bytesRead;
            self.push(buffer.slice(0, bytesRead));
          }
          cb();
        });
      });
    };
    ReadStream.prototype._destroy = function(err, cb) {
      this._cleanup();
      cb(err);
    };
    ReadStream.prototype._cleanup = function() {
      if (this.context != null) {
        this.context.unref();
        this.context = null;
      }
    };
    util.inherits(BufferSlicer, EventEmitter);
    function BufferSlicer(buffer) {
      EventEmitter.call(this);
      this.refCount = 0;
      this.buffer = buffer;
    }
    BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
      if (position < 0) throw new RangeError("position is negative: " + position);
      if (offset + length > buffer.length) {
        length = buffer.length - offset;
      }
      if (position + length > this.buffer.length) {
        length = this.buffer.length - position;
      }
      if (length <= 0) {
        setImmediate(function() {
          callback(null, 0);
        });
        return;
      }
      this.buffer.copy(buffer, offset, position, position + length);
      setImmediate(function() {
        callback(null, length);
      });
    };
    BufferSlicer.prototype.createReadStream = function(options2) {
      options2 = options2 || {};
      var readStream = new PassThrough(options2);
      readStream.start = options2.start || 0;
      readStream.endOffset = options2.end;
      readStream.pos = readStream.endOffset || this.buffer.length;
      var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
      var maxChunkSize = 65536;
      var offset = 0;
      while (true) {
        var nextOffset = offset + maxChunkSize;
        if (nextOffset >= entireSlice.length) {
          if (offset < entireSlice.length) {
            readStream.write(entireSlice.slice(offset, entireSlice.length));
          }
          break;
        }
        readStream.write(entireSlice.slice(offset, nextOffset));
        offset = nextOffset;
      }
      readStream.end();
      return readStream;
    };
    BufferSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    BufferSlicer.prototype.unref = function() {
      this.refCount -= 1;
      if (this.refCount < 0) {
        throw new Error("invalid unref");
      }
    };
  }
});

// node_modules/yauzl/crc32.js
var require_crc32 = __commonJS({
  "node_modules/yauzl/crc32.js"(exports, module) {
    var CRC_TABLE = new Int32Array([
      0,
      1996959894,
      3993919788,
      2567524794,
      124634137,
      1886057615,
      3915621685,
      2657392035,
      249268274,
      2044508324,
      3772115230,
      2547177864,
      162941995,
      2125561021,
      3887607047,
      2428444049,
      498536548,
      1789927666,
      4089016648,
      2227061214,
      450548861,
      1843258603,
      4107580753,
      2211677639,
      325883990,
      1684777152,
      4251122042,
      2321926636,
      335633487,
      1661365465,
      4195302755,
      2366115317,
      997073096,
      1281953886,
      3579855332,
      2724688242,
      1006888145,
      1258607687,
      3524101629,
      2768942443,
      901097722,
      1119000684,
      3686517206,
      2898065728,
      853044451,
      1172266101,
      3705015759,
      2882616665,
      651767980,
      1373503546,
      3369554304,
      3218104598,
      565507253,
      1454621731,
      3485111705,
      3099436303,
      671266974,
      1594198024,
      3322730930,
      2970347812,
      795835527,
      1483230225,
      3244367275,
      3060149565,
      1994146192,
      31158534,
      2563907772,
      4023717930,
      1907459465,
      112637215,
      2680153253,
      3904427059,
      2013776290,
      251722036,
      2517215374,
      3775830040,
      2137656763,
      141376813,
      2439277719,
      3865271297,
      1802195444,
      476864866,
      2238001368,
      4066508878,
      1812370925,
      453092731,
      2181625025,
      4111451223,
      1706088902,
      314042704,
      2344532202,
      4240017532,
      1658658271,
      366619977,
      2362670323,
      4224994405,
      1303535960,
      984961486,
      2747007092,
      3569037538,
      1256170817,
      1037604311,
      2765210733,
      3554079995,
      1131014506,
      879679996,
      2909243462,
      3663771856,
      1141124467,
      855842277,
      2852801631,
      3708648649,
      1342533948,
      654459306,
      3188396048,
      3373015174,
      1466479909,
      544179635,
      3110523913,
      3462522015,
      1591671054,
      702138776,
      2966460450,
      3352799412,
      1504918807,
      783551873,
      3082640443,
      3233442989,
      3988292384,
      2596254646,
      62317068,
      1957810842,
      3939845945,
      2647816111,
      81470997,
      1943803523,
      3814918930,
      2489596804,
      225274430,
      2053790376,
      3826175755,
      2466906013,
      167816743,
      2097651377,
      4027552580,
      2265490386,
      503444072,
      1762050814,
      4150417245,
      2154129355,
      426522225,
      1852507879,
      4275313526,
      2312317920,
      282753626,
      1742555852,
      4189708143,
      2394877945,
      397917763,
      1622183637,
      3604390888,
      2714866558,
      953729732,
      1340076626,
      3518719985,
      2797360999,
      1068828381,
      1219638859,
      3624741850,
      2936675148,
      906185462,
      1090812512,
      3747672003,
      2825379669,
      829329135,
      1181335161,
      3412177804,
      3160834842,
      628085408,
      1382605366,
      3423369109,
      3138078467,
      570562233,
      1426400815,
      3317316542,
      2998733608,
      733239954,
      1555261956,
      3268935591,
      3050360625,
      752459403,
      1541320221,
      2607071920,
      3965973030,
      1969922972,
      40735498,
      2617837225,
      3943577151,
      1913087877,
      83908371,
      2512341634,
      3803740692,
      2075208622,
      213261112,
      2463272603,
      3855990285,
      2094854071,
      198958881,
      2262029012,
      4057260610,
      1759359992,
      534414190,
      2176718541,
      4139329115,
      1873836001,
      414664567,
      2282248934,
      4279200368,
      1711684554,
      285281116,
      2405801727,
      4167216745,
      1634467795,
      376229701,
      2685067896,
      3608007406,
      1308918612,
      956543938,
      2808555105,
      3495958263,
      1231636301,
      1047427035,
      2932959818,
      3654703836,
      1088359270,
      936918e3,
      2847714899,
      3736837829,
      1202900863,
      817233897,
      3183342108,
      3401237130,
      1404277552,
      615818150,
      3134207493,
      3453421203,
      1423857449,
      601450431,
      3009837614,
      3294710456,
      1567103746,
      711928724,
      3020668471,
      3272380065,
      1510334235,
      755167117
    ]);
    function crc32(buf) {
      let crc = -1;
      for (let x of buf) {
        crc = CRC_TABLE[(crc ^ x) & 255] ^ crc >>> 8;
      }
      return (crc ^ -1) >>> 0;
    }
    module.exports = crc32;
  }
});

// node_modules/yauzl/index.js
var require_yauzl = __commonJS({
  "node_modules/yauzl/index.js"(exports) {
    var fs = __require("fs");
    var zlib = __require("zlib");
    var fd_slicer = require_fd_slicer();
    var util = __require("util");
    var EventEmitter = __require("events").EventEmitter;
    var Transform = __require("stream").Transform;
    var PassThrough = __require("stream").PassThrough;
    var Writable = __require("stream").Writable;
    var crc32 = typeof zlib.crc32 === "function" ? zlib.crc32 : require_crc32();
    exports.open = open;
    exports.fromFd = fromFd;
    exports.fromBuffer = fromBuffer;
    exports.fromRandomAccessReader = fromRandomAccessReader;
    exports.openPromise = openPromise;
    exports.fromFdPromise = fromFdPromise;
    exports.fromBufferPromise = fromBufferPromise;
    exports.fromRandomAccessReaderPromise = fromRandomAccessReaderPromise;
    exports.dosDateTimeToDate = dosDateTimeToDate;
    exports.getFileNameLowLevel = getFileNameLowLevel;
    exports.validateFileName = validateFileName;
    exports.parseExtraFields = parseExtraFields;
    exports.ZipFile = ZipFile;
    exports.Entry = Entry;
    exports.LocalFileHeader = LocalFileHeader;
    exports.RandomAccessReader = RandomAccessReader;
    function openPromise(path, options2) {
      return new Promise((resolve, reject) => {
        open(path, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function fromFdPromise(fd, options2) {
      return new Promise((resolve, reject) => {
        fromFd(fd, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function fromBufferPromise(buffer, options2) {
      return new Promise((resolve, reject) => {
        fromBuffer(buffer, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function fromRandomAccessReaderPromise(reader, totalSize, options2) {
      return new Promise((resolve, reject) => {
        fromRandomAccessReader(reader, totalSize, { ...options2, lazyEntries: true }, function(err, zipfile) {
          if (err) return reject(err);
          resolve(zipfile);
        });
      });
    }
    function open(path, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs.open(path, "r", function(err, fd) {
        if (err) return callback(err);
        fromFd(fd, options2, function(err2, zipfile) {
          if (err2) fs.close(fd, defaultCallback);
          callback(err2, zipfile);
        });
      });
    }
    function fromFd(fd, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs.fstat(fd, function(err, stats) {
        if (err) return callback(err);
        var reader = new fd_slicer.FdSlicer(fd);
        fromRandomAccessReader(reader, stats.size, options2, callback);
      });
    }
    function fromBuffer(buffer, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      var reader = new fd_slicer.BufferSlicer(buffer);
      fromRandomAccessReader(reader, buffer.length, options2, callback);
    }
    function fromRandomAccessReader(reader, totalSize, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      var decodeStrings = !!options2.decodeStrings;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
      if (totalSize > Number.MAX_SAFE_INTEGER) {
        throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
      }
      reader.ref();
      var eocdrWithoutCommentSize = 22;
      var zip64EocdlSize = 20;
      var maxCommentSize = 65535;
      var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + maxCommentSize, totalSize);
      var buffer = newBuffer(bufferSize);
      var bufferReadStart = totalSize - buffer.length;
      readAndAssertNoEof(reader, buffer, 0, bufferSize, bufferReadStart, function(err) {
        if (err) return callback(err);
        for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
          if (buffer.readUInt32LE(i) !== 101010256) continue;
          var eocdrBuffer = buffer.subarray(i);
          var diskNumber = eocdrBuffer.readUInt16LE(4);
          var entryCount = eocdrBuffer.readUInt16LE(10);
          var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
          var commentLength = eocdrBuffer.readUInt16LE(20);
          var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
          if (commentLength !== expectedCommentLength) {
            return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK\u263A\u263B` in the comment?"));
          }
          var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false) : eocdrBuffer.subarray(22);
          if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 117853008) {
            var zip64EocdlBuffer = buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize);
            var zip64EocdrOffset = readUInt64LE(zip64EocdlBuffer, 8);
            var zip64EocdrBuffer = newBuffer(56);
            return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err2) {
              if (err2) return callback(err2);
              if (zip64EocdrBuffer.readUInt32LE(0) !== 101075792) {
                return callback(new Error("invalid zip64 end of central directory record signature"));
              }
              diskNumber = zip64EocdrBuffer.readUInt32LE(16);
              if (diskNumber !== 0) {
                return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
              }
              entryCount = readUInt64LE(zip64EocdrBuffer, 32);
              centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
              return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
            });
          }
          if (diskNumber !== 0) {
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
        }
        callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
      });
    }
    util.inherits(ZipFile, EventEmitter);
    function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
      var self = this;
      EventEmitter.call(self);
      self.reader = reader;
      self.reader.on("error", function(err) {
        emitError(self, err);
      });
      self.reader.once("close", function() {
        self.emit("close");
      });
      self.readEntryCursor = centralDirectoryOffset;
      self.fileSize = fileSize;
      self.entryCount = entryCount;
      self.comment = comment;
      self.entriesRead = 0;
      self.autoClose = !!autoClose;
      self.lazyEntries = !!lazyEntries;
      self.decodeStrings = !!decodeStrings;
      self.validateEntrySizes = !!validateEntrySizes;
      self.strictFileNames = !!strictFileNames;
      self.isOpen = true;
      self.emittedError = false;
      self.hasEachEntryBeenCalled = false;
      if (!self.lazyEntries) self._readEntry();
    }
    ZipFile.prototype.close = function() {
      if (!this.isOpen) return;
      this.isOpen = false;
      this.reader.unref();
    };
    function emitErrorAndAutoClose(self, err) {
      if (self.autoClose) self.close();
      emitError(self, err);
    }
    function emitError(self, err) {
      if (self.emittedError) return;
      self.emittedError = true;
      self.emit("error", err);
    }
    ZipFile.prototype.readEntry = function() {
      if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
      this._readEntry();
    };
    ZipFile.prototype._readEntry = function() {
      var self = this;
      if (self.entryCount === self.entriesRead) {
        setImmediate(function() {
          if (self.autoClose) self.close();
          if (self.emittedError) return;
          self.emit("end");
        });
        return;
      }
      if (self.emittedError) return;
      var buffer = newBuffer(46);
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
        if (err) return emitErrorAndAutoClose(self, err);
        if (self.emittedError) return;
        var entry = new Entry();
        var signature = buffer.readUInt32LE(0);
        if (signature !== 33639248) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
        entry.versionMadeBy = buffer.readUInt16LE(4);
        entry.versionNeededToExtract = buffer.readUInt16LE(6);
        entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
        entry.compressionMethod = buffer.readUInt16LE(10);
        entry.lastModFileTime = buffer.readUInt16LE(12);
        entry.lastModFileDate = buffer.readUInt16LE(14);
        entry.crc32 = buffer.readUInt32LE(16);
        entry.compressedSize = buffer.readUInt32LE(20);
        entry.uncompressedSize = buffer.readUInt32LE(24);
        entry.fileNameLength = buffer.readUInt16LE(28);
        entry.extraFieldLength = buffer.readUInt16LE(30);
        entry.fileCommentLength = buffer.readUInt16LE(32);
        entry.internalFileAttributes = buffer.readUInt16LE(36);
        entry.externalFileAttributes = buffer.readUInt32LE(38);
        entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);
        if (entry.generalPurposeBitFlag & 64) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));
        self.readEntryCursor += 46;
        buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
        readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err2) {
          if (err2) return emitErrorAndAutoClose(self, err2);
          if (self.emittedError) return;
          entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
          var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
          entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
          entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);
          try {
            entry.extraFields = parseExtraFields(entry.extraFieldRaw);
          } catch (err3) {
            return emitErrorAndAutoClose(self, err3);
          }
          if (self.decodeStrings) {
            var isUtf8 = (entry.generalPurposeBitFlag & 2048) !== 0;
            entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
            entry.fileName = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
            var errorMessage = validateFileName(entry.fileName);
            if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
          } else {
            entry.fileComment = entry.fileCommentRaw;
            entry.fileName = entry.fileNameRaw;
          }
          entry.comment = entry.fileComment;
          self.readEntryCursor += buffer.length;
          self.entriesRead += 1;
          for (var i = 0; i < entry.extraFields.length; i++) {
            var extraField = entry.extraFields[i];
            if (extraField.id !== 1) continue;
            var zip64EiefBuffer = extraField.data;
            var index = 0;
            if (entry.uncompressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
              }
              entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.compressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
              }
              entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.relativeOffsetOfLocalHeader === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
              }
              entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            break;
          }
          if (self.validateEntrySizes && entry.compressionMethod === 0) {
            var expectedCompressedSize = entry.uncompressedSize;
            if (entry.isEncrypted()) {
              expectedCompressedSize += 12;
            }
            if (entry.compressedSize !== expectedCompressedSize) {
              var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
              return emitErrorAndAutoClose(self, new Error(msg));
            }
          }
          self.emit("entry", entry);
          if (!self.lazyEntries) self._readEntry();
        });
      });
    };
    ZipFile.prototype.eachEntry = function() {
      const self = this;
      if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
      if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
      self.hasEachEntryBeenCalled = true;
      let pendingResolveReject = null;
      self.on("entry", onEntry);
      self.on("end", onEnd);
      self.on("error", onError);
      function cleanup() {
        self.removeListener("entry", onEntry);
        self.removeListener("end", onEnd);
        self.removeListener("error", onError);
        if (self.autoClose) self.close();
      }
      function onEntry(entry) {
        let { resolve } = pendingResolveReject;
        pendingResolveReject = null;
        resolve({ value: entry });
      }
      function onEnd() {
        let { resolve } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        resolve({ done: true });
      }
      function onError(err) {
        let { reject } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        reject(err);
      }
      return {
        [Symbol.asyncIterator]() {
          return this;
        },
        next() {
          const promise = new Promise((resolve, reject) => {
            if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
            pendingResolveReject = { resolve, reject };
          });
          self.readEntry();
          return promise;
        },
        return(value) {
          cleanup();
          return Promise.resolve({ done: true, value });
        },
        throw(value) {
          cleanup();
          return Promise.reject(value);
        }
      };
    };
    ZipFile.prototype.openReadStream = function(entry, options2, callback) {
      var self = this;
      var relativeStart = 0;
      var relativeEnd = entry.compressedSize;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) {
        options2 = {};
      } else {
        if (options2.decodeFileData === false) {
          if (options2.decrypt != null) {
            throw new Error("cannot use options.decrypt when options.decodeFileData === false");
          }
          if (options2.decompress != null) {
            throw new Error("cannot use options.decompress when options.decodeFileData === false");
          }
        } else {
          if (options2.decrypt != null) {
            if (!entry.isEncrypted()) {
              throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
            }
            if (options2.decrypt !== false) throw new Error("invalid options.decrypt value: " + options2.decrypt);
            if (entry.isCompressed()) {
              if (options2.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
            }
          }
          if (options2.decompress != null) {
            if (!entry.isCompressed()) {
              throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
            }
            if (!(options2.decompress === false || options2.decompress === true)) {
              throw new Error("invalid options.decompress value: " + options2.decompress);
            }
            decompress = options2.decompress;
          }
        }
        if (options2.start != null) {
          relativeStart = options2.start;
          if (relativeStart < 0) throw new Error("options.start < 0");
          if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
        }
        if (options2.end != null) {
          relativeEnd = options2.end;
          if (relativeEnd < 0) throw new Error("options.end < 0");
          if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
          if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
        }
      }
      var rawMode = options2.decodeFileData === false || // Explicitly requested raw.
      (entry.compressionMethod === 0 || // Naturally without compression.
      entry.compressionMethod === 8 && options2.decompress === false) && (!entry.isEncrypted() || // Naturally without encryption.
      options2.decrypt === false);
      if (options2.start != null || options2.end != null) {
        if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
      }
      if (!self.isOpen) return callback(new Error("closed"));
      if (entry.isEncrypted() && !rawMode) {
        if (options2.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
      }
      var decompress;
      if (rawMode) {
        decompress = false;
      } else if (entry.compressionMethod === 8) {
        decompress = options2.decodeFileData !== true;
      } else {
        return callback(new Error("unsupported compression method: " + entry.compressionMethod));
      }
      self.readLocalFileHeader(entry, { minimal: true }, function(err, localFileHeader) {
        if (err) return callback(err);
        self.openReadStreamLowLevel(
          localFileHeader.fileDataStart,
          entry.compressedSize,
          relativeStart,
          relativeEnd,
          decompress,
          entry.uncompressedSize,
          callback
        );
      });
    };
    ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
      var self = this;
      var fileDataEnd = fileDataStart + compressedSize;
      var readStream = self.reader.createReadStream({
        start: fileDataStart + relativeStart,
        end: fileDataStart + relativeEnd
      });
      var endpointStream = readStream;
      if (decompress) {
        var destroyed = false;
        var inflateFilter = zlib.createInflateRaw();
        readStream.on("error", function(err) {
          setImmediate(function() {
            if (!destroyed) inflateFilter.emit("error", err);
          });
        });
        readStream.pipe(inflateFilter);
        if (self.validateEntrySizes) {
          endpointStream = new AssertByteCountStream(uncompressedSize);
          inflateFilter.on("error", function(err) {
            setImmediate(function() {
              if (!destroyed) endpointStream.emit("error", err);
            });
          });
          inflateFilter.pipe(endpointStream);
        } else {
          endpointStream = inflateFilter;
        }
        installDestroyFn(endpointStream, function() {
          destroyed = true;
          if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
          readStream.unpipe(inflateFilter);
          readStream.destroy();
        });
      }
      callback(null, endpointStream);
    };
    ZipFile.prototype.readLocalFileHeader = function(entry, options2, callback) {
      var self = this;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      self.reader.ref();
      var buffer = newBuffer(30);
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
        try {
          if (err) return callback(err);
          var signature = buffer.readUInt32LE(0);
          if (signature !== 67324752) {
            return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
          }
          var fileNameLength = buffer.readUInt16LE(26);
          var extraFieldLength = buffer.readUInt16LE(28);
          var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
          if (fileDataStart + entry.compressedSize > self.fileSize) {
            return callback(new Error("file data overflows file bounds: " + fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
          }
          if (options2.minimal) {
            return callback(null, { fileDataStart });
          }
          var localFileHeader = new LocalFileHeader();
          localFileHeader.fileDataStart = fileDataStart;
          localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
          localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
          localFileHeader.compressionMethod = buffer.readUInt16LE(8);
          localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
          localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
          localFileHeader.crc32 = buffer.readUInt32LE(14);
          localFileHeader.compressedSize = buffer.readUInt32LE(18);
          localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
          localFileHeader.fileNameLength = fileNameLength;
          localFileHeader.extraFieldLength = extraFieldLength;
          buffer = newBuffer(fileNameLength + extraFieldLength);
          self.reader.ref();
          readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err2) {
            try {
              if (err2) return callback(err2);
              localFileHeader.fileName = buffer.subarray(0, fileNameLength);
              localFileHeader.extraField = buffer.subarray(fileNameLength);
              return callback(null, localFileHeader);
            } finally {
              self.reader.unref();
            }
          });
        } finally {
          self.reader.unref();
        }
      });
    };
    ZipFile.prototype.openReadStreamPromise = function(entry, options2) {
      return new Promise((resolve, reject) => {
        this.openReadStream(entry, options2, function(err, readStream) {
          if (err) return reject(err);
          resolve(readStream);
        });
      });
    };
    ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
      return new Promise((resolve, reject) => {
        this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
          if (err) return reject(err);
          resolve(readStream);
        });
      });
    };
    ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options2) {
      return new Promise((resolve, reject) => {
        this.readLocalFileHeader(entry, options2, function(err, localFileHeader) {
          if (err) return reject(err);
          resolve(localFileHeader);
        });
      });
    };
    function Entry() {
    }
    Entry.prototype.getLastModDate = function(options2) {
      if (options2 == null) options2 = {};
      if (!options2.forceDosFormat) {
        for (var i = 0; i < this.extraFields.length; i++) {
          var extraField = this.extraFields[i];
          if (extraField.id === 21589) {
            var data = extraField.data;
            if (data.length < 5) continue;
            var flags = data[0];
            var HAS_MTIME = 1;
            if (!(flags & HAS_MTIME)) continue;
            var posixTimestamp = data.readInt32LE(1);
            return new Date(posixTimestamp * 1e3);
          } else if (extraField.id === 10) {
            var data = extraField.data;
            if (data.length !== 32) continue;
            if (data.readUInt16LE(4) !== 1) continue;
            if (data.readUInt16LE(6) !== 24) continue;
            var hundredNanoSecondsSince1601 = data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12);
            var millisecondsSince1970 = hundredNanoSecondsSince1601 / 1e4 - 116444736e5;
            return new Date(millisecondsSince1970);
          }
        }
      }
      return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options2.timezone);
    };
    Entry.prototype.canDecodeFileData = function() {
      return !this.isEncrypted() && (this.compressionMethod === 0 || this.compressionMethod === 8);
    };
    Entry.prototype.isEncrypted = function() {
      return (this.generalPurposeBitFlag & 1) !== 0;
    };
    Entry.prototype.isCompressed = function() {
      return this.compressionMethod === 8;
    };
    function LocalFileHeader() {
    }
    function dosDateTimeToDate(date, time, timezone) {
      var day = date & 31;
      var month = (date >> 5 & 15) - 1;
      var year = (date >> 9 & 127) + 1980;
      var millisecond = 0;
      var second = (time & 31) * 2;
      var minute = time >> 5 & 63;
      var hour = time >> 11 & 31;
      if (timezone == null || timezone === "local") {
        return new Date(year, month, day, hour, minute, second, millisecond);
      } else if (timezone === "UTC") {
        return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
      } else {
        throw new Error("unrecognized options.timezone: " + options.timezone);
      }
    }
    function getFileNameLowLevel(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
      var fileName = null;
      for (var i = 0; i < extraFields.length; i++) {
        var extraField = extraFields[i];
        if (extraField.id === 28789) {
          if (extraField.data.length < 6) {
            continue;
          }
          if (extraField.data.readUInt8(0) !== 1) {
            continue;
          }
          var oldNameCrc32 = extraField.data.readUInt32LE(1);
          if (crc32(fileNameBuffer) !== oldNameCrc32) {
            continue;
          }
          fileName = decodeBuffer(extraField.data.subarray(5), true);
          break;
        }
      }
      if (fileName == null) {
        var isUtf8 = (generalPurposeBitFlag & 2048) !== 0;
        fileName = decodeBuffer(fileNameBuffer, isUtf8);
      }
      if (!strictFileNames) {
        fileName = fileName.replace(/\\/g, "/");
      }
      return fileName;
    }
    function validateFileName(fileName) {
      if (fileName.indexOf("\\") !== -1) {
        return "invalid characters in fileName: " + fileName;
      }
      if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) {
        return "absolute path: " + fileName;
      }
      if (fileName.split("/").indexOf("..") !== -1) {
        return "invalid relative path: " + fileName;
      }
      return null;
    }
    function parseExtraFields(extraFieldBuffer) {
      var extraFields = [];
      var i = 0;
      while (i < extraFieldBuffer.length - 3) {
        var headerId = extraFieldBuffer.readUInt16LE(i + 0);
        var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
        var dataStart = i + 4;
        var dataEnd = dataStart + dataSize;
        if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
        var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
        extraFields.push({
          id: headerId,
          data: dataBuffer
        });
        i = dataEnd;
      }
      return extraFields;
    }
    function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
      if (length === 0) {
        return setImmediate(function() {
          callback(null, newBuffer(0));
        });
      }
      reader.read(buffer, offset, length, position, function(err, bytesRead) {
        if (err) return callback(err);
        if (bytesRead < length) {
          return callback(new Error("unexpected EOF"));
        }
        callback();
      });
    }
    util.inherits(AssertByteCountStream, Transform);
    function AssertByteCountStream(byteCount) {
      Transform.call(this);
      this.actualByteCount = 0;
      this.expectedByteCount = byteCount;
    }
    AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
      this.actualByteCount += chunk.length;
      if (this.actualByteCount > this.expectedByteCount) {
        var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb(null, chunk);
    };
    AssertByteCountStream.prototype._flush = function(cb) {
      if (this.actualByteCount < this.expectedByteCount) {
        var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb();
    };
    util.inherits(RandomAccessReader, EventEmitter);
    function RandomAccessReader() {
      EventEmitter.call(this);
      this.refCount = 0;
    }
    RandomAccessReader.prototype.ref = function() {
      this.refCount += 1;
    };
    RandomAccessReader.prototype.unref = function() {
      var self = this;
      self.refCount -= 1;
      if (self.refCount > 0) return;
      if (self.refCount < 0) throw new Error("invalid unref");
      self.close(onCloseDone);
      function onCloseDone(err) {
        if (err) return self.emit("error", err);
        self.emit("close");
      }
    };
    RandomAccessReader.prototype.createReadStream = function(options2) {
      if (options2 == null) options2 = {};
      var start = options2.start;
      var end = options2.end;
      if (start === end) {
        var emptyStream = new PassThrough();
        setImmediate(function() {
          emptyStream.end();
        });
        return emptyStream;
      }
      var stream = this._readStreamForRange(start, end);
      var destroyed = false;
      var refUnrefFilter = new RefUnrefFilter(this);
      stream.on("error", function(err) {
        setImmediate(function() {
          if (!destroyed) refUnrefFilter.emit("error", err);
        });
      });
      installDestroyFn(refUnrefFilter, function() {
        stream.unpipe(refUnrefFilter);
        refUnrefFilter.unref();
        stream.destroy();
      });
      var byteCounter = new AssertByteCountStream(end - start);
      refUnrefFilter.on("error", function(err) {
        setImmediate(function() {
          if (!destroyed) byteCounter.emit("error", err);
        });
      });
      installDestroyFn(byteCounter, function() {
        destroyed = true;
        refUnrefFilter.unpipe(byteCounter);
        refUnrefFilter.destroy();
      });
      return stream.pipe(refUnrefFilter).pipe(byteCounter);
    };
    RandomAccessReader.prototype._readStreamForRange = function(start, end) {
      throw new Error("not implemented");
    };
    RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
      var readStream = this.createReadStream({ start: position, end: position + length });
      var writeStream = new Writable();
      var written = 0;
      writeStream._write = function(chunk, encoding, cb) {
        chunk.copy(buffer, offset + written, 0, chunk.length);
        written += chunk.length;
        cb();
      };
      writeStream.on("finish", callback);
      readStream.on("error", function(error2) {
        callback(error2);
      });
      readStream.pipe(writeStream);
    };
    RandomAccessReader.prototype.close = function(callback) {
      setImmediate(callback);
    };
    util.inherits(RefUnrefFilter, PassThrough);
    function RefUnrefFilter(context) {
      PassThrough.call(this);
      this.context = context;
      this.context.ref();
      this.unreffedYet = false;
    }
    RefUnrefFilter.prototype._flush = function(cb) {
      this.unref();
      cb();
    };
    RefUnrefFilter.prototype.unref = function(cb) {
      if (this.unreffedYet) return;
      this.unreffedYet = true;
      this.context.unref();
    };
    var cp437 = "\0\u263A\u263B\u2665\u2666\u2663\u2660\u2022\u25D8\u25CB\u25D9\u2642\u2640\u266A\u266B\u263C\u25BA\u25C4\u2195\u203C\xB6\xA7\u25AC\u21A8\u2191\u2193\u2192\u2190\u221F\u2194\u25B2\u25BC !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u2302\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xA2\xA3\xA5\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0";
    function decodeBuffer(buffer, isUtf8) {
      if (isUtf8) {
        return buffer.toString("utf8");
      } else {
        var result = "";
        for (var i = 0; i < buffer.length; i++) {
          result += cp437[buffer[i]];
        }
        return result;
      }
    }
    function readUInt64LE(buffer, offset) {
      var lower32 = buffer.readUInt32LE(offset);
      var upper32 = buffer.readUInt32LE(offset + 4);
      return upper32 * 4294967296 + lower32;
    }
    var newBuffer;
    if (typeof Buffer.allocUnsafe === "function") {
      newBuffer = function(len) {
        return Buffer.allocUnsafe(len);
      };
    } else {
      newBuffer = function(len) {
        return new Buffer(len);
      };
    }
    function installDestroyFn(stream, fn) {
      if (typeof stream.destroy === "function") {
        stream._destroy = function(err, cb) {
          fn();
          if (cb != null) cb(err);
        };
      } else {
        stream.destroy = fn;
      }
    }
    function defaultCallback(err) {
      if (err) throw err;
    }
  }
});

// node_modules/saxen/dist/index.js
var fromCharCode = String.fromCharCode;
var hasOwnProperty = Object.prototype.hasOwnProperty;
var ENTITY_PATTERN = /&#(\d+);|&#x([0-9a-f]+);|&(\w+);/ig;
var ENTITY_MAPPING = {
  "amp": "&",
  "apos": "'",
  "gt": ">",
  "lt": "<",
  "quot": '"'
};
Object.keys(ENTITY_MAPPING).forEach(function(k) {
  ENTITY_MAPPING[k.toUpperCase()] = ENTITY_MAPPING[k];
});
function replaceEntities(_, d, x, z) {
  if (z) {
    if (hasOwnProperty.call(ENTITY_MAPPING, z)) {
      return ENTITY_MAPPING[z];
    } else {
      return "&" + z + ";";
    }
  }
  if (d) {
    return fromCharCode(d);
  }
  return fromCharCode(parseInt(x, 16));
}
function decodeEntities(s) {
  if (s.length > 3 && s.indexOf("&") !== -1) {
    return s.replace(ENTITY_PATTERN, replaceEntities);
  }
  return s;
}
var NON_WHITESPACE_OUTSIDE_ROOT_NODE = "non-whitespace outside of root node";
function error(msg) {
  return new Error(msg);
}
function missingNamespaceForPrefix(prefix) {
  return "missing namespace for prefix <" + prefix + ">";
}
function getter(getFn) {
  return {
    "get": getFn,
    "enumerable": true
  };
}
function setNsEntry(nsMatrix, changes, key, value) {
  if (!(key in changes)) {
    changes[key] = key in nsMatrix ? nsMatrix[key] : null;
  }
  nsMatrix[key] = value;
}
function restoreNsMatrix(nsMatrix, changes) {
  var key, value;
  for (key in changes) {
    value = changes[key];
    if (value === null) {
      delete nsMatrix[key];
    } else {
      nsMatrix[key] = value;
    }
  }
}
function uriPrefix(prefix) {
  return prefix + "$uri";
}
function buildNsMatrix(nsUriToPrefix) {
  var nsMatrix = /* @__PURE__ */ Object.create(null), uri, prefix;
  for (uri in nsUriToPrefix) {
    prefix = nsUriToPrefix[uri];
    nsMatrix[prefix] = prefix;
    nsMatrix[uriPrefix(prefix)] = uri;
  }
  return nsMatrix;
}
function noopGetContext() {
  return { line: 0, column: 0 };
}
function throwFunc(err) {
  throw err;
}
function Parser(options2) {
  if (!this) {
    return new Parser(options2);
  }
  var proxy = options2 && options2["proxy"];
  var onText, onOpenTag, onCloseTag, onCDATA, onError = throwFunc, onWarning, onComment, onQuestion, onAttention;
  var getContext = noopGetContext;
  var streaming = false;
  var rootTagFound = false;
  var leftoverXml = "";
  var maybeNS = false;
  var isNamespace = false;
  var returnError = null;
  var parseStop = false;
  var nsChangesStack, nsMatrix, nodeStack;
  var nsUriToPrefix;
  function handleError(err) {
    if (!(err instanceof Error)) {
      err = error(err);
    }
    returnError = err;
    onError(err, getContext);
  }
  function handleWarning(err) {
    if (!onWarning) {
      return;
    }
    if (!(err instanceof Error)) {
      err = error(err);
    }
    onWarning(err, getContext);
  }
  this["on"] = function(name, cb) {
    if (typeof cb !== "function") {
      throw error("required args <name, cb>");
    }
    switch (name) {
      case "openTag":
        onOpenTag = cb;
        break;
      case "text":
        onText = cb;
        break;
      case "closeTag":
        onCloseTag = cb;
        break;
      case "error":
        onError = cb;
        break;
      case "warn":
        onWarning = cb;
        break;
      case "cdata":
        onCDATA = cb;
        break;
      case "attention":
        onAttention = cb;
        break;
      // <!XXXXX zzzz="eeee">
      case "question":
        onQuestion = cb;
        break;
      // <? ....  ?>
      case "comment":
        onComment = cb;
        break;
      default:
        throw error("unsupported event: " + name);
    }
    return this;
  };
  this["ns"] = function(nsMap) {
    if (typeof nsMap === "undefined") {
      nsMap = {};
    }
    if (typeof nsMap !== "object") {
      throw error("required args <nsMap={}>");
    }
    var _nsUriToPrefix = /* @__PURE__ */ Object.create(null), k;
    for (k in nsMap) {
      _nsUriToPrefix[k] = nsMap[k];
    }
    isNamespace = true;
    nsUriToPrefix = _nsUriToPrefix;
    return this;
  };
  function resetState() {
    nsChangesStack = isNamespace ? [] : null;
    nsMatrix = isNamespace ? buildNsMatrix(nsUriToPrefix) : null;
    nodeStack = [];
    getContext = noopGetContext;
    parseStop = false;
    returnError = null;
    rootTagFound = false;
    leftoverXml = "";
  }
  this["parse"] = function(xml) {
    if (typeof xml !== "string") {
      throw error("required args <xml=string>");
    }
    if (streaming) {
      throw error("parse during stream; call end() first");
    }
    resetState();
    parse(xml);
    getContext = noopGetContext;
    parseStop = false;
    return returnError;
  };
  this["write"] = function(xml) {
    if (typeof xml !== "string") {
      throw error("required args <xml=string>");
    }
    if (!streaming) {
      resetState();
      streaming = true;
    }
    if (!returnError) {
      leftoverXml = parse(leftoverXml + xml, true) || "";
    }
    return this;
  };
  this["end"] = function() {
    if (!streaming) {
      resetState();
    }
    streaming = false;
    if (!returnError) {
      parse(leftoverXml);
    }
    leftoverXml = "";
    getContext = noopGetContext;
    parseStop = false;
    return returnError;
  };
  this["stop"] = function() {
    parseStop = true;
  };
  function parse(xml, streaming2 = false) {
    var elNameCache = null;
    var nsChanges, nsSnapshot, anonymousNsCount = 0, tagStart = false, tagEnd = false, i = 0, j = 0, x, y, q, w, v, xmlns, elementName, _elementName, elementProxy;
    var attrsString = "", attrsStart = 0, cachedAttrs;
    function normalizeAttrName(name, defaultAlias) {
      var w2 = name.indexOf(":");
      if (w2 === -1) {
        return name;
      }
      var nsName = nsMatrix[name.substring(0, w2)];
      if (!nsName) {
        handleWarning(missingNamespaceForPrefix(name.substring(0, w2)));
        return null;
      }
      return defaultAlias === nsName ? name.substr(w2 + 1) : nsName + name.substr(w2);
    }
    function getAttrs() {
      if (cachedAttrs !== null) {
        return cachedAttrs;
      }
      var nsUri, nsUriPrefix, defaultAlias = isNamespace && nsMatrix["xmlns"], attrList = isNamespace && maybeNS ? [] : null, i2 = attrsStart, s = attrsString, l = s.length, newalias, value, alias, name, attrs = {}, seenAttrs = /* @__PURE__ */ new Set(), skipAttr, w2, j2;
      parseAttr:
        for (; i2 < l; i2++) {
          skipAttr = false;
          w2 = s.charCodeAt(i2);
          if (w2 === 32 || w2 < 14 && w2 > 8) {
            continue;
          }
          if (w2 < 65 || w2 > 122 || w2 > 90 && w2 < 97) {
            if (w2 !== 95 && w2 !== 58) {
              handleWarning("illegal first char attribute name");
              skipAttr = true;
            }
          }
          for (j2 = i2 + 1; j2 < l; j2++) {
            w2 = s.charCodeAt(j2);
            if (w2 > 96 && w2 < 123 || w2 > 64 && w2 < 91 || w2 > 47 && w2 < 59 || w2 === 46 || // '.'
            w2 === 45 || // '-'
            w2 === 95) {
              continue;
            }
            if (w2 === 32 || w2 < 14 && w2 > 8) {
              handleWarning("missing attribute value");
              i2 = j2;
              continue parseAttr;
            }
            if (w2 === 61) {
              break;
            }
            handleWarning("illegal attribute name char");
            skipAttr = true;
          }
          name = s.substring(i2, j2);
          if (name === "xmlns:xmlns") {
            handleWarning("illegal declaration of xmlns");
            skipAttr = true;
          }
          w2 = s.charCodeAt(j2 + 1);
          if (w2 === 34) {
            j2 = s.indexOf('"', i2 = j2 + 2);
            if (j2 === -1) {
              j2 = s.indexOf("'", i2);
              if (j2 !== -1) {
                handleWarning("attribute value quote missmatch");
                skipAttr = true;
              }
            }
          } else if (w2 === 39) {
            j2 = s.indexOf("'", i2 = j2 + 2);
            if (j2 === -1) {
              j2 = s.indexOf('"', i2);
              if (j2 !== -1) {
                handleWarning("attribute value quote missmatch");
                skipAttr = true;
              }
            }
          } else {
            handleWarning("missing attribute value quotes");
            skipAttr = true;
            for (j2 = j2 + 1; j2 < l; j2++) {
              w2 = s.charCodeAt(j2 + 1);
              if (w2 === 32 || w2 < 14 && w2 > 8) {
                break;
              }
            }
          }
          if (j2 === -1) {
            handleWarning("missing closing quotes");
            j2 = l;
            skipAttr = true;
          }
          if (!skipAttr) {
            value = s.substring(i2, j2);
          }
          if (name === "xmlns:xml" && value !== "http://www.w3.org/XML/1998/namespace") {
            handleError("illegal value of xmlns:xml");
          }
          i2 = j2;
          for (; j2 + 1 < l; j2++) {
            w2 = s.charCodeAt(j2 + 1);
            if (w2 === 32 || w2 < 14 && w2 > 8) {
              break;
            }
            if (i2 === j2) {
              handleWarning("illegal character after attribute end");
              skipAttr = true;
            }
          }
          i2 = j2 + 1;
          if (skipAttr) {
            continue parseAttr;
          }
          if (seenAttrs.has(name)) {
            handleWarning("attribute <" + name + "> already defined");
            continue;
          }
          seenAttrs.add(name);
          if (!isNamespace) {
            attrs[name] = value;
            continue;
          }
          if (maybeNS) {
            newalias = name === "xmlns" ? "xmlns" : name.charCodeAt(0) === 120 && name.substr(0, 6) === "xmlns:" ? name.substr(6) : null;
            if (newalias !== null) {
              nsUri = decodeEntities(value);
              nsUriPrefix = uriPrefix(newalias);
              alias = nsUriToPrefix[nsUri];
              if (!alias) {
                if (newalias === "xmlns" || nsUriPrefix in nsMatrix && nsMatrix[nsUriPrefix] !== nsUri) {
                  do {
                    alias = "ns" + anonymousNsCount++;
                  } while (typeof nsMatrix[alias] !== "undefined");
                } else {
                  alias = newalias;
                }
                nsUriToPrefix[nsUri] = alias;
              }
              if (nsMatrix[newalias] !== alias) {
                if (!nsChanges) {
                  nsChanges = /* @__PURE__ */ Object.create(null);
                }
                elNameCache = null;
                nsSnapshot = null;
                setNsEntry(nsMatrix, nsChanges, newalias, alias);
                if (newalias === "xmlns") {
                  setNsEntry(nsMatrix, nsChanges, uriPrefix(alias), nsUri);
                  defaultAlias = alias;
                }
                setNsEntry(nsMatrix, nsChanges, nsUriPrefix, nsUri);
              }
              attrs[name] = value;
              continue;
            }
            attrList.push(name, value);
            continue;
          }
          name = normalizeAttrName(name, defaultAlias);
          if (name === null) {
            continue;
          }
          attrs[name] = value;
        }
      if (maybeNS) {
        for (i2 = 0, l = attrList.length; i2 < l; i2++) {
          name = normalizeAttrName(attrList[i2++], defaultAlias);
          value = attrList[i2];
          if (name === null) {
            continue;
          }
          attrs[name] = value;
        }
      }
      return cachedAttrs = attrs;
    }
    function getParseContext() {
      var splitsRe = /(\r\n|\r|\n)/g;
      var line = 0;
      var column = 0;
      var startOfLine = 0;
      var endOfLine = j;
      var match;
      var data;
      while (i >= startOfLine) {
        match = splitsRe.exec(xml);
        if (!match) {
          break;
        }
        endOfLine = match[0].length + match.index;
        if (endOfLine > i) {
          break;
        }
        line += 1;
        startOfLine = endOfLine;
      }
      if (i == -1) {
        column = endOfLine;
        data = xml.substring(j);
      } else if (j === 0) {
        data = xml.substring(j, i);
      } else {
        column = i - startOfLine;
        data = j == -1 ? xml.substring(i) : xml.substring(i, j + 1);
      }
      return {
        "data": data,
        "line": line,
        "column": column
      };
    }
    getContext = getParseContext;
    if (proxy) {
      elementProxy = Object.create({}, {
        "name": getter(function() {
          return elementName;
        }),
        "originalName": getter(function() {
          return _elementName;
        }),
        "attrs": getter(getAttrs),
        "ns": getter(function() {
          if (!nsSnapshot) {
            nsSnapshot = Object.assign(/* @__PURE__ */ Object.create(null), nsMatrix);
          }
          return nsSnapshot;
        })
      });
    }
    while (j !== -1) {
      if (xml.charCodeAt(j) === 60) {
        i = j;
      } else {
        i = xml.indexOf("<", j);
      }
      if (i === -1) {
        if (streaming2) {
          return xml.substring(j);
        }
        if (nodeStack.length) {
          return handleError("unexpected end of file");
        }
        if (!rootTagFound) {
          return handleError("missing start tag");
        }
        if (j < xml.length) {
          if (xml.substring(j).trim()) {
            handleWarning(NON_WHITESPACE_OUTSIDE_ROOT_NODE);
          }
        }
        return;
      }
      if (!rootTagFound) {
        rootTagFound = true;
      }
      if (j !== i) {
        if (nodeStack.length) {
          if (onText) {
            onText(xml.substring(j, i), decodeEntities, getContext);
            if (parseStop) {
              return;
            }
          }
        } else {
          if (xml.substring(j, i).trim()) {
            handleWarning(NON_WHITESPACE_OUTSIDE_ROOT_NODE);
            if (parseStop) {
              return;
            }
          }
        }
      }
      w = xml.charCodeAt(i + 1);
      if (w === 33) {
        q = xml.charCodeAt(i + 2);
        if (q === 91 && xml.substr(i + 3, 6) === "CDATA[") {
          j = xml.indexOf("]]>", i);
          if (j === -1) {
            if (streaming2) {
              return xml.substring(i);
            }
            return handleError("unclosed cdata");
          }
          if (onCDATA) {
            onCDATA(xml.substring(i + 9, j), getContext);
            if (parseStop) {
              return;
            }
          }
          j += 3;
          continue;
        }
        if (q === 45 && xml.charCodeAt(i + 3) === 45) {
          j = xml.indexOf("-->", i);
          if (j === -1) {
            if (streaming2) {
              return xml.substring(i);
            }
            return handleError("unclosed comment");
          }
          if (onComment) {
            onComment(xml.substring(i + 4, j), decodeEntities, getContext);
            if (parseStop) {
              return;
            }
          }
          j += 3;
          continue;
        }
      }
      if (w === 63) {
        j = xml.indexOf("?>", i);
        if (j === -1) {
          if (streaming2) {
            return xml.substring(i);
          }
          return handleError("unclosed question");
        }
        if (onQuestion) {
          onQuestion(xml.substring(i, j + 2), getContext);
          if (parseStop) {
            return;
          }
        }
        j += 2;
        continue;
      }
      for (x = i + 1; ; x++) {
        v = xml.charCodeAt(x);
        if (isNaN(v)) {
          if (streaming2) {
            return xml.substring(i);
          }
          j = -1;
          return handleError("unclosed tag");
        }
        if (v === 34) {
          q = xml.indexOf('"', x + 1);
          x = q !== -1 ? q : x;
        } else if (v === 39) {
          q = xml.indexOf("'", x + 1);
          x = q !== -1 ? q : x;
        } else if (v === 62) {
          j = x;
          break;
        }
      }
      if (w === 33) {
        if (onAttention) {
          onAttention(xml.substring(i, j + 1), decodeEntities, getContext);
          if (parseStop) {
            return;
          }
        }
        j += 1;
        continue;
      }
      cachedAttrs = {};
      if (w === 47) {
        tagStart = false;
        tagEnd = true;
        if (!nodeStack.length) {
          return handleError("missing open tag");
        }
        x = elementName = nodeStack.pop();
        q = i + 2 + x.length;
        if (xml.substring(i + 2, q) !== x) {
          return handleError("closing tag mismatch");
        }
        for (; q < j; q++) {
          w = xml.charCodeAt(q);
          if (w === 32 || w > 8 && w < 14) {
            continue;
          }
          return handleError("close tag");
        }
      } else {
        if (xml.charCodeAt(j - 1) === 47) {
          x = elementName = xml.substring(i + 1, j - 1);
          tagStart = true;
          tagEnd = true;
        } else {
          x = elementName = xml.substring(i + 1, j);
          tagStart = true;
          tagEnd = false;
        }
        if (!(w > 96 && w < 123 || w > 64 && w < 91 || w === 95 || w === 58)) {
          return handleError("illegal first char nodeName");
        }
        for (q = 1, y = x.length; q < y; q++) {
          w = x.charCodeAt(q);
          if (w > 96 && w < 123 || w > 64 && w < 91 || w > 47 && w < 59 || w === 45 || w === 95 || w == 46) {
            continue;
          }
          if (w === 32 || w < 14 && w > 8) {
            elementName = x.substring(0, q);
            cachedAttrs = null;
            break;
          }
          return handleError("invalid nodeName");
        }
        if (!tagEnd) {
          nodeStack.push(elementName);
        }
      }
      if (isNamespace) {
        if (tagStart) {
          nsChanges = null;
          if (cachedAttrs === null) {
            if (maybeNS = x.indexOf("xmlns", q) !== -1) {
              attrsStart = q;
              attrsString = x;
              getAttrs();
              maybeNS = false;
            }
          }
          if (!tagEnd) {
            nsChangesStack.push(nsChanges);
          }
        }
        _elementName = elementName;
        if (elNameCache === null) {
          elNameCache = /* @__PURE__ */ Object.create(null);
        }
        var _cachedName = elNameCache[elementName];
        if (_cachedName !== void 0) {
          elementName = _cachedName;
        } else {
          w = elementName.indexOf(":");
          if (w !== -1) {
            xmlns = nsMatrix[elementName.substring(0, w)];
            if (!xmlns) {
              return handleError("missing namespace on <" + _elementName + ">");
            }
            elementName = elementName.substr(w + 1);
          } else {
            xmlns = nsMatrix["xmlns"];
          }
          if (xmlns) {
            elementName = xmlns + ":" + elementName;
          }
          elNameCache[_elementName] = elementName;
        }
      }
      if (tagStart) {
        attrsStart = q;
        attrsString = x;
        if (onOpenTag) {
          if (proxy) {
            onOpenTag(elementProxy, decodeEntities, tagEnd, getContext);
          } else {
            onOpenTag(elementName, getAttrs, decodeEntities, tagEnd, getContext);
          }
          if (parseStop) {
            return;
          }
        }
      }
      if (tagEnd) {
        if (onCloseTag) {
          onCloseTag(proxy ? elementProxy : elementName, decodeEntities, tagStart, getContext);
          if (parseStop) {
            return;
          }
        }
        if (isNamespace) {
          if (!tagStart) {
            nsChanges = nsChangesStack.pop();
          }
          if (nsChanges) {
            restoreNsMatrix(nsMatrix, nsChanges);
            nsChanges = null;
            elNameCache = null;
            nsSnapshot = null;
          }
        }
      }
      j += 1;
    }
  }
}

// src/core/tables/xlsx/archive.ts
var import_yauzl = __toESM(require_yauzl(), 1);
var MAX_PARTS = 2e4;
var MAX_CHARS_WITHOUT_TAG = 2e6;
var Archive = class _Archive {
  constructor(zip, parts) {
    this.zip = zip;
    this.parts = parts;
  }
  zip;
  parts;
  static async of(bytes) {
    const zip = await import_yauzl.default.fromBufferPromise(bytes, { validateEntrySizes: true });
    if (zip.entryCount > MAX_PARTS) throw new Error("it has too many parts");
    const parts = /* @__PURE__ */ new Map();
    let size = 0;
    for await (const entry of zip.eachEntry()) {
      parts.set(entry.fileName.toLowerCase(), entry);
      size += entry.uncompressedSize;
    }
    if (size > tableLimits.unpackedBytes) throw tooLarge("unpackedBytes");
    return new _Archive(zip, parts);
  }
  has(part) {
    return this.parts.has(part.toLowerCase());
  }
  bytesOf(part) {
    const entry = this.parts.get(part.toLowerCase());
    if (!entry) throw new Error("one of its parts is missing");
    return this.zip.openReadStreamPromise(entry);
  }
  async visit(part, visitor) {
    let sinceTag = 0;
    const parser = new Parser().on("openTag", (name, attributes, decode) => {
      sinceTag = 0;
      visitor.open?.(local(name), () => {
        const plain = {};
        for (const [key, value] of Object.entries(attributes())) plain[local(key)] = decode(value);
        return plain;
      });
    }).on("text", (text, decode) => visitor.text?.(decode(text.replace(/\r\n?/g, "\n")))).on("cdata", (text) => visitor.text?.(text)).on("closeTag", (name) => visitor.close?.(local(name)));
    const decoder = new TextDecoder("utf-8", { fatal: true });
    for await (const chunk of await this.bytesOf(part)) {
      sinceTag += chunk.length;
      if (sinceTag > MAX_CHARS_WITHOUT_TAG) throw new TableFault("is padded far beyond what a workbook holds");
      parser.write(decoder.decode(chunk, { stream: true }));
    }
    parser.end();
  }
};
function local(name) {
  return name.slice(name.indexOf(":") + 1);
}

// src/core/tables/xlsx/book.ts
import { posix } from "node:path";

// node_modules/numfmt/dist/index.js
var codeToLocale = Object.freeze({
  1078: "af",
  1052: "sq",
  1118: "am",
  5121: "ar-DZ",
  15361: "ar-BH",
  3073: "ar-EG",
  2049: "ar-IQ",
  11265: "ar-JO",
  13313: "ar-KW",
  12289: "ar-LB",
  4097: "ar-LY",
  6145: "ar-MA",
  8193: "ar-OM",
  16385: "ar-QA",
  1025: "ar-SA",
  10241: "ar-SY",
  7169: "ar-TN",
  14337: "ar-AE",
  9217: "ar-YE",
  1067: "hy",
  1101: "as",
  2092: "az-AZ",
  1068: "az-AZ",
  1069: "eu",
  1059: "be",
  2117: "bn",
  1093: "bn-IN",
  5146: "bs",
  1026: "bg",
  1109: "my",
  1027: "ca",
  2052: "zh-CN",
  3076: "zh-HK",
  5124: "zh-MO",
  4100: "zh-SG",
  1028: "zh-TW",
  1050: "hr",
  1029: "cs",
  1030: "da",
  1125: "dv",
  2067: "nl-BE",
  1043: "nl-NL",
  1126: "bin",
  3081: "en-AU",
  10249: "en-BZ",
  4105: "en-CA",
  9225: "en-CB",
  2057: "en-GB",
  16393: "en-IN",
  6153: "en-IE",
  8201: "en-JM",
  5129: "en-NZ",
  13321: "en-PH",
  7177: "en-ZA",
  11273: "en-TT",
  1033: "en-US",
  12297: "en-ZW",
  1061: "et",
  1071: "mk",
  1080: "fo",
  1065: "fa",
  1124: "fil",
  1035: "fi",
  2060: "fr-BE",
  11276: "fr-CM",
  3084: "fr-CA",
  9228: "fr-CG",
  12300: "fr-CI",
  1036: "fr-FR",
  5132: "fr-LU",
  13324: "fr-ML",
  6156: "fr-MC",
  14348: "fr-MA",
  10252: "fr-SN",
  4108: "fr-CH",
  7180: "fr",
  1122: "fy-NL",
  2108: "gd-IE",
  1084: "gd",
  1110: "gl",
  1079: "ka",
  3079: "de-AT",
  1031: "de-DE",
  5127: "de-LI",
  4103: "de-LU",
  2055: "de-CH",
  1032: "el",
  1140: "gn",
  1095: "gu",
  1279: "en",
  1037: "he",
  1081: "hi",
  1038: "hu",
  1039: "is",
  1136: "ig-NG",
  1057: "id",
  1040: "it-IT",
  2064: "it-CH",
  1041: "ja",
  1099: "kn",
  1120: "ks",
  1087: "kk",
  1107: "km",
  1111: "kok",
  1042: "ko",
  1088: "ky",
  1108: "lo",
  1142: "la",
  1062: "lv",
  1063: "lt",
  2110: "ms-BN",
  1086: "ms-MY",
  1100: "ml",
  1082: "mt",
  1112: "mni",
  1153: "mi",
  1102: "mr",
  1104: "mn",
  2128: "mn",
  1121: "ne",
  1044: "no-NO",
  2068: "no-NO",
  1096: "or",
  1045: "pl",
  1046: "pt-BR",
  2070: "pt-PT",
  1094: "pa",
  1047: "rm",
  2072: "ro-MO",
  1048: "ro-RO",
  1049: "ru",
  2073: "ru-MO",
  1083: "se",
  1103: "sa",
  3098: "sr-SP",
  2074: "sr-SP",
  1072: "st",
  1074: "tn",
  1113: "sd",
  1115: "si",
  1051: "sk",
  1060: "sl",
  1143: "so",
  1070: "sb",
  11274: "es-AR",
  16394: "es-BO",
  13322: "es-CL",
  9226: "es-CO",
  5130: "es-CR",
  7178: "es-DO",
  12298: "es-EC",
  17418: "es-SV",
  4106: "es-GT",
  18442: "es-HN",
  2058: "es-MX",
  19466: "es-NI",
  6154: "es-PA",
  15370: "es-PY",
  10250: "es-PE",
  20490: "es-PR",
  1034: "es-ES",
  14346: "es-UY",
  8202: "es-VE",
  1089: "sw",
  2077: "sv-FI",
  1053: "sv-SE",
  1114: "syc",
  1064: "tg",
  1097: "ta",
  1092: "tt",
  1098: "te",
  1054: "th",
  1105: "bo",
  1073: "ts",
  1055: "tr",
  1090: "tk",
  1058: "uk",
  1056: "ur",
  2115: "uz-UZ",
  1091: "uz-UZ",
  1075: "ve",
  1066: "vi",
  1106: "cy",
  1076: "xh",
  1085: "yi",
  1077: "zu"
});
var TOKEN_GENERAL = "GENERAL";
var TOKEN_HASH = "HASH";
var TOKEN_ZERO = "ZERO";
var TOKEN_QMARK = "QMARK";
var TOKEN_SLASH = "SLASH";
var TOKEN_GROUP = "GROUP";
var TOKEN_SCALE = "SCALE";
var TOKEN_COMMA = "COMMA";
var TOKEN_BREAK = "BREAK";
var TOKEN_TEXT = "TEXT";
var TOKEN_PLUS = "PLUS";
var TOKEN_MINUS = "MINUS";
var TOKEN_POINT = "POINT";
var TOKEN_SPACE = "SPACE";
var TOKEN_PERCENT = "PERCENT";
var TOKEN_DIGIT = "DIGIT";
var TOKEN_CALENDAR = "CALENDAR";
var TOKEN_ERROR = "ERROR";
var TOKEN_DATETIME = "DATETIME";
var TOKEN_DURATION = "DURATION";
var TOKEN_CONDITION = "CONDITION";
var TOKEN_DBNUM = "DBNUM";
var TOKEN_NATNUM = "NATNUM";
var TOKEN_LOCALE = "LOCALE";
var TOKEN_COLOR = "COLOR";
var TOKEN_MODIFIER = "MODIFIER";
var TOKEN_AMPM = "AMPM";
var TOKEN_ESCAPED = "ESCAPED";
var TOKEN_STRING = "STRING";
var TOKEN_SKIP = "SKIP";
var TOKEN_FILL = "FILL";
var TOKEN_PAREN = "PAREN";
var TOKEN_CHAR = "CHAR";
var TOKEN_CURRENCY = "CURRENCY";
var T_TYPE_FRAC = "FRAC";
var T_TYPE_YEAR = "YEAR";
var T_TYPE_YEAR_S = "YEAR-SHORT";
var T_TYPE_MON = "MONTH";
var T_TYPE_MNAME_1 = "MONTHNAME-SINGLE";
var T_TYPE_MNAME_S = "MONTHNAME-SHORT";
var T_TYPE_MNAME = "MONTHNAME";
var T_TYPE_WEEKDAY_S = "WEEKDAY-SHORT";
var T_TYPE_WEEKDAY = "WEEKDAY";
var T_TYPE_HOUR = "HOUR";
var T_TYPE_SUBSEC = "SUBSEC";
var T_TYPE_HOUR_E = "HOUR-ELAP";
var T_TYPE_MIN_E = "MIN-ELAP";
var T_TYPE_SEC_E = "SEC-ELAP";
var T_TYPE_B_YEAR = "B-YEAR";
var T_TYPE_B_YEAR_S = "B-YEAR-SHORT";
var MAX_CACHED_PATTERNS = 1e3;
var currencySymbols = [
  "\xA4",
  "$",
  "\xA3",
  "\xA5",
  "\u058F",
  "\u060B",
  "\u09F3",
  "\u0E3F",
  "\u17DB",
  "\u20A1",
  "\u20A6",
  "\u20A9",
  "\u20AA",
  "\u20AB",
  "\u20AC",
  "\u20AD",
  "\u20AE",
  "\u20B1",
  "\u20B2",
  "\u20B4",
  "\u20B8",
  "\u20B9",
  "\u20BA",
  "\u20BC",
  "\u20BD",
  "\u20BE",
  "\u20BF"
];
var _B = (str, tilde = "") => str.replaceAll("~", tilde).split(";");
var _W = (str, tilde = "") => _B(str, tilde);
var _M = (str, tilde = "") => _B(str, tilde);
var xm = (o, ml = 0, dl = 0) => {
  if (!o.mmm) o.mmm = ml < 1 ? o.mmmm.concat() : o.mmmm.map((d) => {
    const s = d.slice(0, ml % 10);
    return s + (ml < 10 || d === s ? "" : ".");
  });
  if (!o.ddd) o.ddd = dl < 1 ? o.dddd.concat() : o.dddd.map((d) => {
    const s = d.slice(0, dl % 10);
    return s + (dl < 10 || d === s ? "" : ".");
  });
  if (!o.mmm6 && o.mmmm6) o.mmm6 = o.mmmm6;
  return o;
};
var xf = (p) => {
  return {
    minus: !p.p,
    sign: !!p.s,
    dateOrder: p.o ?? 1,
    currencyPos: p.f ?? 3,
    padMm: p.m == null ? true : !!p.m,
    padDd: p.d == null ? true : !!p.d,
    padHh: p.h == null ? true : !!p.h,
    padHhAlt: !!p.i,
    dateSep: p.k ?? "/",
    shortDateSep: p.l ?? "-",
    timeSep: p.b ?? ":",
    shortYear: !!p.y,
    spacePercent: !!p.c
  };
};
var C_BLACK = "Black";
var C_WHITE = "White";
var C_RED = "Red";
var C_GREEN = "Green";
var C_BLUE = "Blue";
var C_YELLOW = "Yellow";
var C_MAGENTA = "Magenta";
var C_CYAN = "Cyan";
var fp1 = {
  k: ".",
  l: "."
};
var fp2 = {
  d: 0,
  h: 0,
  m: 0,
  k: ".",
  l: "."
};
var fp3 = {
  d: 1,
  y: 1,
  f: 0,
  o: 1,
  k: "-",
  b: ":",
  s: 1
};
var fp4 = {
  ...fp3,
  y: 0
};
var fp5 = {
  h: 0,
  d: 0,
  f: 0,
  m: 0,
  s: 1
};
function initLocales() {
  const _zhM4 = _M("\u4E00\u6708;\u4E8C\u6708;\u4E09\u6708;\u56DB\u6708;\u4E94\u6708;\u516D\u6708;\u4E03\u6708;\u516B\u6708;\u4E5D\u6708;\u5341\u6708;\u5341\u4E00\u6708;\u5341\u4E8C\u6708");
  const _zhCl = {
    \u9ED1\u8272: C_BLACK,
    \u767D\u8272: C_WHITE,
    \u7D05\u8272: C_RED,
    \u7DA0\u8272: C_GREEN,
    \u85CD\u8272: C_BLUE,
    \u9EC3\u8272: C_YELLOW,
    \u6D0B\u7D05: C_MAGENTA,
    \u9752\u8272: C_CYAN
  };
  addLocale({
    group: ",",
    ampm: _B("\u4E0A\u5348;\u4E0B\u5348"),
    mmmm: _zhM4,
    mmm: _M("1\u6708;2\u6708;3\u6708;4\u6708;5\u6708;6\u6708;7\u6708;8\u6708;9\u6708;10\u6708;11\u6708;12\u6708"),
    dddd: _W("~\u65E5;~\u4E00;~\u4E8C;~\u4E09;~\u56DB;~\u4E94;~\u516D", "\u661F\u671F"),
    ddd: _W("\u5468\u65E5;\u5468\u4E00;\u5468\u4E8C;\u5468\u4E09;\u5468\u56DB;\u5468\u4E94;\u5468\u516D"),
    color: "\u989C\u8272",
    colors: {
      \u9ED1\u8272: C_BLACK,
      \u767D\u8272: C_WHITE,
      \u7EA2\u8272: C_RED,
      \u7EFF\u8272: C_GREEN,
      \u84DD\u8272: C_BLUE,
      \u9EC4\u8272: C_YELLOW,
      \u6D0B\u7EA2: C_MAGENTA,
      \u84DD\u7EFF\u8272: C_CYAN
    },
    general: "G/\u901A\u7528\u683C\u5F0F",
    currency: "\xA5",
    format: xf({
      h: 0,
      d: 0,
      f: 0,
      m: 0,
      o: 2,
      s: 1
    }),
    sysdate: "yyyy\u5E74m\u6708d\u65E5",
    systime: "h:mm:ss"
  }, "zh-CN");
  addLocale({
    group: ",",
    ampm: _B("\u4E0A\u5348;\u4E0B\u5348"),
    mmmm: _zhM4,
    mmm: _zhM4,
    dddd: _W("~\u65E5;~\u4E00;~\u4E8C;~\u4E09;~\u56DB;~\u4E94;~\u516D", "\u661F\u671F"),
    ddd: _W("\u9031\u65E5;\u9031\u4E00;\u9031\u4E8C;\u9031\u4E09;\u9031\u56DB;\u9031\u4E94;\u9031\u516D"),
    nan: "\u975E\u6578\u503C",
    color: "\u8272\u5F69",
    colors: _zhCl,
    general: "G/\u901A\u7528\u683C\u5F0F",
    currency: "NT$",
    format: xf({
      d: 0,
      f: 0,
      o: 2,
      m: 0,
      i: 1
    }),
    sysdate: "yyyy\u5E74m\u6708d\u65E5",
    systime: "AM/PM hh:mm:ss"
  }, "zh-TW");
  addLocale({
    group: ",",
    ampm: _B("\u4E0A\u5348;\u4E0B\u5348"),
    mmmm: _zhM4,
    mmm: _zhM4,
    dddd: _W("~\u65E5;~\u4E00;~\u4E8C;~\u4E09;~\u56DB;~\u4E94;~\u516D", "\u661F\u671F"),
    ddd: _W("\u9031\u65E5;\u9031\u4E00;\u9031\u4E8C;\u9031\u4E09;\u9031\u56DB;\u9031\u4E94;\u9031\u516D"),
    color: "\u8272\u5F69",
    colors: _zhCl,
    currency: "HK$",
    format: xf({
      h: 0,
      d: 0,
      f: 0,
      m: 0,
      p: 1
    }),
    sysdate: "yyyy\u5E74m\u6708d\u65E5",
    systime: "h:mm:ss"
  }, "zh-HK");
  addLocale({
    group: ",",
    mmmm: _M("1\u6708;2\u6708;3\u6708;4\u6708;5\u6708;6\u6708;7\u6708;8\u6708;9\u6708;10\u6708;11\u6708;12\u6708"),
    mmm: _M("1;2;3;4;5;6;7;8;9;10;11;12"),
    dddd: _W("\u65E5\u66DC\u65E5;\u6708\u66DC\u65E5;\u706B\u66DC\u65E5;\u6C34\u66DC\u65E5;\u6728\u66DC\u65E5;\u91D1\u66DC\u65E5;\u571F\u66DC\u65E5"),
    ddd: _W("\u65E5;\u6708;\u706B;\u6C34;\u6728;\u91D1;\u571F"),
    ampm: _B("\u5348\u524D;\u5348\u5F8C"),
    general: "G/\u6A19\u6E96",
    currency: "\xA5",
    color: "\u8272",
    colors: {
      \u9ED2: C_BLACK,
      \u767D: C_WHITE,
      \u8D64: C_RED,
      \u7DD1: C_GREEN,
      \u9752: C_BLUE,
      \u9EC4: C_YELLOW,
      \u7D2B: C_MAGENTA,
      \u6C34: C_CYAN
    },
    format: xf({
      h: 0,
      f: 0,
      o: 2,
      d: 1
    }),
    sysdate: "yyyy\u5E74m\u6708d\u65E5",
    systime: "h:mm:ss"
  }, "ja");
  addLocale({
    group: ",",
    ampm: _B("\uC624\uC804;\uC624\uD6C4"),
    mmmm: _M("1\uC6D4;2\uC6D4;3\uC6D4;4\uC6D4;5\uC6D4;6\uC6D4;7\uC6D4;8\uC6D4;9\uC6D4;10\uC6D4;11\uC6D4;12\uC6D4"),
    mmm: _M("1;2;3;4;5;6;7;8;9;10;11;12"),
    dddd: _W("\uC77C\uC694\uC77C;\uC6D4\uC694\uC77C;\uD654\uC694\uC77C;\uC218\uC694\uC77C;\uBAA9\uC694\uC77C;\uAE08\uC694\uC77C;\uD1A0\uC694\uC77C"),
    ddd: _W("\uC77C;\uC6D4;\uD654;\uC218;\uBAA9;\uAE08;\uD1A0"),
    color: "\uC0C9",
    colors: {
      \uAC80\uC815: C_BLACK,
      \uD770\uC0C9: C_WHITE,
      \uBE68\uAC15: C_RED,
      \uB179\uC0C9: C_GREEN,
      \uD30C\uB791: C_BLUE,
      \uB178\uB791: C_YELLOW,
      \uC790\uD64D: C_MAGENTA,
      \uB179\uCCAD: C_CYAN
    },
    general: "G/\uD45C\uC900",
    currency: "\u20A9",
    format: xf({
      h: 0,
      f: 0,
      o: 2,
      k: "-"
    }),
    sysdate: "yyyy\uB144 mmmm d\uC77C dddd",
    systime: "AM/PM h:mm:ss"
  }, "ko");
  addLocale({
    group: ",",
    mmmm: _M("\u0E21\u0E01\u0E23~;\u0E01\u0E38\u0E21\u0E20\u0E32\u0E1E\u0E31\u0E19\u0E18\u0E4C;\u0E21\u0E35\u0E19~;\u0E40\u0E21\u0E29\u0E32\u0E22\u0E19;\u0E1E\u0E24\u0E29\u0E20~;\u0E21\u0E34\u0E16\u0E38\u0E19\u0E32\u0E22\u0E19;\u0E01\u0E23\u0E01\u0E0E~;\u0E2A\u0E34\u0E07\u0E2B~;\u0E01\u0E31\u0E19\u0E22\u0E32\u0E22\u0E19;\u0E15\u0E38\u0E25~;\u0E1E\u0E24\u0E28\u0E08\u0E34\u0E01\u0E32\u0E22\u0E19;\u0E18\u0E31\u0E19\u0E27~", "\u0E32\u0E04\u0E21"),
    mmm: _M("\u0E21.\u0E04.;\u0E01.\u0E1E.;\u0E21\u0E35.\u0E04.;\u0E40\u0E21.\u0E22.;\u0E1E.\u0E04.;\u0E21\u0E34.\u0E22.;\u0E01.\u0E04.;\u0E2A.\u0E04.;\u0E01.\u0E22.;\u0E15.\u0E04.;\u0E1E.\u0E22.;\u0E18.\u0E04."),
    dddd: _W("\u0E2D\u0E32\u0E17\u0E34\u0E15\u0E22\u0E4C;\u0E08\u0E31\u0E19\u0E17\u0E23\u0E4C;\u0E2D\u0E31\u0E07\u0E04\u0E32\u0E23;\u0E1E\u0E38\u0E18;\u0E1E\u0E24\u0E2B\u0E31\u0E2A\u0E1A\u0E14\u0E35;\u0E28\u0E38\u0E01\u0E23\u0E4C;\u0E40\u0E2A\u0E32\u0E23\u0E4C"),
    ddd: _W("\u0E2D\u0E32.;\u0E08.;\u0E2D.;\u0E1E.;\u0E1E\u0E24.;\u0E28.;\u0E2A."),
    color: "\u0E2A\u0E35",
    colors: {
      \u0E14\u0E33: C_BLACK,
      \u0E02\u0E32\u0E27: C_WHITE,
      \u0E41\u0E14\u0E07: C_RED,
      \u0E40\u0E02\u0E35\u0E22\u0E27: C_GREEN,
      \u0E19\u0E49\u0E33\u0E40\u0E07\u0E34\u0E19: C_BLUE,
      \u0E40\u0E2B\u0E25\u0E37\u0E2D\u0E07: C_YELLOW,
      \u0E21\u0E48\u0E27\u0E07\u0E21\u0E32\u0E40\u0E08\u0E19\u0E15\u0E49\u0E32: C_MAGENTA,
      \u0E1F\u0E49\u0E32: C_CYAN
    },
    currency: "\u0E3F",
    format: xf({
      h: 0,
      d: 0,
      f: 0,
      m: 0,
      o: 1
    }),
    sysdate: "d mmmm yyyy",
    systime: "h:mm:ss"
  }, "th");
  addLocale(xm({
    decimal: ",",
    ampm: _B("dop.;odp."),
    mmmm: _M("leden;\xFAnor;b\u0159ezen;duben;kv\u011Bten;\u010Derven;\u010Dervenec;srpen;z\xE1\u0159\xED;\u0159\xEDjen;listopad;prosinec"),
    mmm: _M("I;II;III;IV;V;VI;VII;VIII;IX;X;XI;XII"),
    dddd: _W("ned\u011Ble;pond\u011Bl\xED;\xFAter\xFD;st\u0159eda;\u010Dtvrtek;p\xE1tek;sobota"),
    bool: _B("PRAVDA;NEPRAVDA"),
    color: "Barva",
    colors: {
      \u010Dern\u00E1: C_BLACK,
      b\u00EDl\u00E1: C_WHITE,
      \u010Derven\u00E1: C_RED,
      zelen\u00E1: C_GREEN,
      modr\u00E1: C_BLUE,
      \u017Elut\u00E1: C_YELLOW,
      purpurov\u00E1: C_MAGENTA,
      azurov\u00E1: C_CYAN
    },
    general: "V\u0161eobecn\xFD",
    opcodes: { dy: "r" },
    currency: "K\u010D",
    format: xf({
      h: 0,
      k: ".",
      l: "."
    }),
    sysdate: "dddd d. mmmm yyyy",
    systime: "h:mm:ss"
  }, -1, 2), "cs");
  addLocale(xm({
    group: ".",
    decimal: ",",
    mmmm: _M("januar;februar;marts;april;maj;juni;juli;august;september;oktober;november;december"),
    dddd: _W("s\xF8n~;man~;tirs~;ons~;tors~;fre~;l\xF8r~", "dag"),
    bool: _B("SAND;FALSK"),
    color: "Farve",
    colors: {
      sort: C_BLACK,
      hvid: C_WHITE,
      r\u00F8d: C_RED,
      lysegr\u00F8n: C_GREEN,
      bl\u00E5: C_BLUE,
      gul: C_YELLOW,
      lyslilla: C_MAGENTA,
      akvamarin: C_CYAN
    },
    general: "Standard",
    opcodes: {
      dy: "\xE5",
      th: "t"
    },
    currency: "kr.",
    format: xf({ k: "-" }),
    sysdate: "d. mmmm yyyy",
    systime: "hh:mm:ss"
  }, 3, 2), "da");
  addLocale(xm({
    group: ".",
    decimal: ",",
    mmmm: _M("januari;februari;maart;april;mei;juni;juli;augustus;september;oktober;november;december"),
    mmm: _M("jan;feb;mrt;apr;mei;jun;jul;aug;sep;okt;nov;dec"),
    dddd: _W("zondag;maandag;dinsdag;woensdag;donderdag;vrijdag;zaterdag"),
    bool: _B("WAAR;ONWAAR"),
    color: "Kleur",
    colors: {
      zwart: C_BLACK,
      wit: C_WHITE,
      rood: C_RED,
      root: C_RED,
      groen: C_GREEN,
      blauw: C_BLUE,
      geel: C_YELLOW,
      magenta: C_MAGENTA,
      cyaan: C_CYAN
    },
    general: "Standaard",
    opcodes: {
      dy: "j",
      th: "u"
    },
    currency: "\u20AC",
    format: xf({
      d: 0,
      f: 2,
      m: 0,
      k: "-",
      s: 1
    }),
    sysdate: "dddd d mmmm yyyy",
    systime: "hh:mm:ss"
  }, -1, 2), "nl");
  addLocale({
    group: ",",
    format: xf({
      h: 0,
      d: 0,
      f: 0,
      m: 0,
      o: 0,
      p: 1
    }),
    sysdate: "dddd, mmmm d, yyyy",
    systime: "h:mm:ss AM/PM"
  }, "en");
  addLocale({
    group: ",",
    format: xf({
      h: 0,
      d: 0,
      f: 0,
      m: 0,
      o: 0,
      p: 1
    }),
    sysdate: "dddd, mmmm d, yyyy",
    systime: "h:mm:ss AM/PM"
  }, "en-US");
  addLocale({
    group: ",",
    format: xf({
      h: 0,
      f: 0,
      o: 2,
      p: 0,
      k: "-"
    }),
    sysdate: "mmmm d, yyyy",
    systime: "h:mm:ss AM/PM"
  }, "en-CA");
  addLocale({
    group: ",",
    color: "Colour",
    ampm: ["AM", "PM"],
    format: xf({
      h: 0,
      d: 0,
      f: 0,
      p: 0
    }),
    sysdate: "dddd, d mmmm yyyy",
    systime: "h:mm:ss AM/PM"
  }, "en-AU");
  addLocale({
    group: ",",
    color: "Colour",
    ampm: ["AM", "PM"],
    currency: "\xA3",
    format: xf({
      f: 0,
      p: 0
    }),
    sysdate: "dd mmmm yyyy",
    systime: "hh:mm:ss"
  }, "en-GB");
  addLocale({
    group: ",",
    mmm: _M("Jan;Feb;Mar;Apr;May;Jun;Jul;Aug;Sept;Oct;Nov;Dec"),
    color: "Colour",
    ampm: ["am", "pm"],
    currency: "\u20AC",
    format: xf({
      f: 0,
      p: 0
    }),
    sysdate: "dddd d mmmm yyyy",
    systime: "hh:mm:ss"
  }, "en-IE");
  addLocale(xm({
    decimal: ",",
    nan: "ep\xE4luku",
    ampm: _B("ap.;ip."),
    mmmm: _M("tammi~;helmi~;maalis~;huhti~;touko~;kes\xE4~;hein\xE4~;elo~;syys~;loka~;marras~;joulu~", "kuu"),
    mmm: _M("tammi;helmi;maalis;huhti;touko;kes\xE4;hein\xE4;elo;syys;loka;marras;joulu"),
    dddd: _W("sunnun~;maanan~;tiis~;keskiviikko;tors~;perjan~;lauan~", "tai"),
    bool: _B("TOSI;EP\xC4TOSI"),
    color: "V\xE4ri",
    colors: {
      musta: C_BLACK,
      valkoinen: C_WHITE,
      punainen: C_RED,
      vihre\u00E4: C_GREEN,
      sininen: C_BLUE,
      keltainen: C_YELLOW,
      magenta: C_MAGENTA,
      syaani: C_CYAN
    },
    general: "Yleinen",
    currency: "\u20AC",
    opcodes: {
      dy: "v",
      dm: "k",
      dd: "p",
      th: "t"
    },
    format: xf({
      h: 0,
      d: 0,
      p: 0,
      k: ".",
      l: ".",
      m: 0,
      c: 1
    }),
    sysdate: "dddd d. mmmm yyyy",
    systime: "h.mm.ss"
  }, -1, 2), "fi");
  const _fr = xm({
    group: "\u202F",
    decimal: ",",
    mmmm: _M("janvier;f\xE9vrier;mars;avril;mai;juin;juillet;ao\xFBt;septembre;octobre;novembre;d\xE9cembre"),
    mmm: _M("janv;f\xE9vr;mars;avr;mai;juin;juil;ao\xFBt;sept;oct;nov;d\xE9c"),
    dddd: _W("~manche;lun~;mar~;mercre~;jeu~;vendre~;same~", "di"),
    ddd: [
      "dim",
      "lun",
      "mar",
      "mer",
      "jeu",
      "ven",
      "sam"
    ],
    bool: _B("VRAI;FAUX"),
    color: "Couleur",
    colors: {
      noir: C_BLACK,
      blanc: C_WHITE,
      rouge: C_RED,
      vert: C_GREEN,
      bleu: C_BLUE,
      jaune: C_YELLOW,
      magenta: C_MAGENTA,
      cyan: C_CYAN
    },
    opcodes: {
      dy: "a",
      dd: "j",
      wd: "o"
    },
    general: "Standard",
    systime: "hh:mm:ss"
  }, -1, -13);
  addLocale({
    ..._fr,
    currency: "\u20AC",
    format: xf({}),
    sysdate: "dddd d mmmm yyyy"
  }, "fr");
  addLocale({
    ..._fr,
    ampm: _B("AM;PM"),
    format: xf({
      p: 1,
      o: 2,
      d: 1,
      k: "-",
      l: "-",
      s: 1
    }),
    sysdate: "d mmmm yyyy"
  }, "fr-CA");
  addLocale({
    group: "'",
    decimal: ".",
    ..._fr,
    currency: "CHF",
    format: xf({
      o: 1,
      d: 1,
      k: ".",
      l: "."
    }),
    sysdate: "dddd, d mmmm yyyy"
  }, "fr-CH");
  const _de = xm({
    mmmm: _M("Januar;Februar;M\xE4rz;April;Mai;Juni;Juli;August;September;Oktober;November;Dezember"),
    mmm: _M("Jan;Feb;Mrz;Apr;Mai;Jun;Jul;Aug;Sep;Okt;Nov;Dez"),
    dddd: _W("Sonn~;Mon~;Diens~;Mittwoch;Donners~;Frei~;Sams~", "tag"),
    bool: _B("WAHR;FALSCH"),
    color: "Farbe",
    colors: {
      schwarz: C_BLACK,
      wei\u00DF: C_WHITE,
      rot: C_RED,
      gr\u00FCn: C_GREEN,
      blau: C_BLUE,
      gelb: C_YELLOW,
      magenta: C_MAGENTA,
      zyan: C_CYAN
    },
    opcodes: {
      dy: "j",
      dd: "t"
    },
    general: "Standard",
    sysdate: "dddd, d. mmmm yyyy",
    systime: "hh:mm:ss"
  }, -1, 2);
  addLocale({
    group: ".",
    decimal: ",",
    ..._de,
    currency: "\u20AC",
    format: xf({
      k: ".",
      l: ". "
    })
  }, "de");
  addLocale({
    group: "\u2019",
    decimal: ".",
    ..._de,
    currency: "CHF",
    mmm: _M("Jan;Feb;M\xE4r;Apr;Mai;Jun;Jul;Aug;Sep;Okt;Nov;Dez"),
    format: xf({
      o: 1,
      d: 1,
      k: ".",
      f: 2,
      s: 1,
      l: ". "
    })
  }, "de-CH");
  addLocale(xm({
    group: ".",
    decimal: ",",
    ampm: _B("\u03C0\u03BC;\u03BC\u03BC"),
    mmmm: _M("\u0399\u03B1\u03BD\u03BF\u03C5\u03B1\u03C1~;\u03A6\u03B5\u03B2\u03C1\u03BF\u03C5\u03B1\u03C1~;\u039C\u03B1\u03C1\u03C4~;\u0391\u03C0\u03C1\u03B9\u03BB~;\u039C\u03B1\u0390\u03BF\u03C5;\u0399\u03BF\u03C5\u03BD~;\u0399\u03BF\u03C5\u03BB~;\u0391\u03C5\u03B3\u03BF\u03CD\u03C3\u03C4\u03BF\u03C5;\u03A3\u03B5\u03C0\u03C4\u03B5\u03BC\u03B2\u03C1~;\u039F\u03BA\u03C4\u03C9\u03B2\u03C1~;\u039D\u03BF\u03B5\u03BC\u03B2\u03C1~;\u0394\u03B5\u03BA\u03B5\u03BC\u03B2\u03C1~", "\u03AF\u03BF\u03C5"),
    mmm: _M("\u0399\u03B1\u03BD;\u03A6\u03B5\u03B2;\u039C\u03B1\u03C1;\u0391\u03C0\u03C1;\u039C\u03B1\u03CA;\u0399\u03BF\u03C5\u03BD;\u0399\u03BF\u03C5\u03BB;\u0391\u03C5\u03B3;\u03A3\u03B5\u03C0;\u039F\u03BA\u03C4;\u039D\u03BF\u03B5;\u0394\u03B5\u03BA"),
    dddd: _W("\u039A\u03C5\u03C1\u03B9\u03B1\u03BA\u03AE;\u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1;\u03A4\u03C1\u03AF\u03C4\u03B7;\u03A4\u03B5\u03C4\u03AC\u03C1\u03C4\u03B7;\u03A0\u03AD\u03BC\u03C0\u03C4\u03B7;\u03A0\u03B1\u03C1\u03B1\u03C3\u03BA\u03B5\u03C5\u03AE;\u03A3\u03AC\u03B2\u03B2\u03B1\u03C4\u03BF"),
    ddd: [
      "\u039A\u03C5\u03C1",
      "\u0394\u03B5\u03C5",
      "\u03A4\u03C1\u03B9",
      "\u03A4\u03B5\u03C4",
      "\u03A0\u03B5\u03BC",
      "\u03A0\u03B1\u03C1",
      "\u03A3\u03B1\u03B2"
    ],
    colors: {
      \u03BC\u03B1\u03CD\u03C1\u03BF: C_BLACK,
      \u03BB\u03B5\u03C5\u03BA\u03CC: C_WHITE,
      \u03BA\u03CC\u03BA\u03BA\u03B9\u03BD\u03BF: C_RED,
      \u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF: C_GREEN,
      \u03BC\u03C0\u03BB\u03B5: C_BLUE,
      \u03BA\u03AF\u03C4\u03C1\u03B9\u03BD\u03BF: C_YELLOW,
      \u03BC\u03B1\u03C4\u03B6\u03AD\u03BD\u03C4\u03B1: C_MAGENTA,
      \u03B3\u03B1\u03BB\u03AC\u03B6\u03B9\u03BF: C_CYAN
    },
    general: "\u0393\u03B5\u03BD\u03B9\u03BA\u03CC\u03C2 \u03C4\u03CD\u03C0\u03BF\u03C2",
    color: "\u03A7\u03C1\u03CE\u03BC\u03B1",
    opcodes: {
      dy: "\u03B5",
      dm: "\u03BC",
      dd: "\u03B7",
      th: "\u03C9",
      tm: "\u03BB",
      ts: "\u03B4"
    },
    currency: "\u20AC",
    format: xf({
      h: 0,
      d: 0,
      m: 0
    }),
    sysdate: "dddd, d mmmm yyyy",
    systime: "h:mm:ss AM/PM"
  }, -1, 3), "el");
  addLocale({
    decimal: ",",
    ampm: _B("de.;du."),
    mmmm: _M("janu\xE1r;febru\xE1r;m\xE1rcius;\xE1prilis;m\xE1jus;j\xFAnius;j\xFAlius;augusztus;szeptember;okt\xF3ber;november;december"),
    mmm: _M("jan;febr;m\xE1rc;\xE1pr;m\xE1j;j\xFAn;j\xFAl;aug;szept;okt;nov;dec"),
    dddd: _W("vas\xE1rnap;h\xE9tf\u0151;kedd;szerda;cs\xFCt\xF6rt\xF6k;p\xE9ntek;szombat"),
    ddd: _W("V;H;K;Sze;Cs;P;Szo"),
    bool: _B("IGAZ;HAMIS"),
    currency: "Ft",
    general: "Norm\xE1l",
    opcodes: {
      dy: "\xE9",
      dm: "h",
      dd: "n",
      th: "\xF3",
      tm: "p",
      ts: "m"
    },
    colors: {
      fekete: C_BLACK,
      feh\u00E9r: C_WHITE,
      piros: C_RED,
      z\u00F6ld: C_GREEN,
      k\u00E9k: C_BLUE,
      s\u00E1rga: C_YELLOW,
      b\u00EDbor: C_MAGENTA,
      ci\u00E1nk\u00E9k: C_CYAN
    },
    color: "Sz\xEDn",
    format: xf({
      h: 0,
      o: 2,
      k: ".",
      l: ".",
      d: 1
    }),
    sysdate: 'yyyy. mmmm d".", dddd',
    systime: "h:mm:ss"
  }, "hu");
  addLocale(xm({
    group: ".",
    decimal: ",",
    ampm: _B("f.h.;e.h."),
    mmmm: _M("jan\xFAar;febr\xFAar;mars;apr\xEDl;ma\xED;j\xFAn\xED;j\xFAl\xED;\xE1g\xFAst;september;okt\xF3ber;n\xF3vember;desember"),
    dddd: _W("sunnu~;m\xE1nu~;\xFEri\xF0ju~;mi\xF0viku~;fimmtu~;f\xF6stu~;laugar~", "dagur"),
    currency: "kr.",
    format: xf({
      d: 0,
      m: 0,
      k: ".",
      l: "."
    }),
    sysdate: "dddd, d. mmmm yyyy",
    systime: "hh:mm:ss"
  }, 3, 3), "is");
  addLocale(xm({
    group: ".",
    decimal: ",",
    ampm: _B("AM;PM"),
    mmmm: _M("Januari;Februari;Maret;April;Mei;Juni;Juli;Agustus;September;Oktober;November;Desember"),
    dddd: _W("Minggu;Senin;Selasa;Rabu;Kamis;Jumat;Sabtu"),
    ddd: _W("Mgg;Sen;Sel;Rab;Kam;Jum;Sab"),
    color: "Warna",
    colors: {
      hitam: C_BLACK,
      putih: C_WHITE,
      merah: C_RED,
      hijau: C_GREEN,
      biru: C_BLUE,
      kuning: C_YELLOW,
      magenta: C_MAGENTA,
      sian: C_CYAN
    },
    currency: "Rp",
    format: xf({
      f: 0,
      b: "."
    }),
    sysdate: "dddd, dd mmmm yyyy",
    systime: "hh.mm.ss"
  }, 3, 3), "id");
  const _it = xm({
    mmmm: _M("gennaio;febbraio;marzo;aprile;maggio;giugno;luglio;agosto;settembre;ottobre;novembre;dicembre"),
    dddd: _W("domenica;luned\xEC;marted\xEC;mercoled\xEC;gioved\xEC;venerd\xEC;sabato"),
    bool: _B("VERO;FALSO"),
    general: "Standard",
    color: "Colore",
    colors: {
      nero: C_BLACK,
      bianco: C_WHITE,
      rosso: C_RED,
      verde: C_GREEN,
      blu: C_BLUE,
      giallo: C_YELLOW,
      fucsia: C_MAGENTA,
      celeste: C_CYAN,
      ciano: C_CYAN
    },
    opcodes: {
      dy: "a",
      dd: "g",
      wd: "o",
      en: "x"
    },
    systime: "hh:mm:ss"
  }, 3, 3);
  addLocale({
    group: ".",
    decimal: ",",
    ..._it,
    currency: "\u20AC",
    format: xf({}),
    sysdate: "dddd d mmmm yyyy"
  }, "it");
  addLocale({
    group: "\u2019",
    decimal: ".",
    ..._it,
    currency: "CHF",
    format: xf({
      o: 1,
      d: 1,
      k: ".",
      l: ".",
      f: 2,
      s: 1
    }),
    sysdate: "dddd, d mmmm yyyy"
  }, "it-CH");
  const _no = {
    decimal: ",",
    ampm: _B("a.m.;p.m."),
    mmmm: _M("januar;februar;mars;april;mai;juni;juli;august;september;oktober;november;desember"),
    mmm: _M("jan;feb;mar;apr;mai;jun;jul;aug;sep;okt;nov;des"),
    dddd: _W("s\xF8n~;man~;tirs~;ons~;tors~;fre~;l\xF8r~", "dag"),
    bool: _B("SANN;USANN"),
    color: "Farge",
    colors: {
      svart: C_BLACK,
      hvit: C_WHITE,
      r\u00F8d: C_RED,
      gr\u00F8nn: C_GREEN,
      bl\u00E5: C_BLUE,
      gul: C_YELLOW,
      magenta: C_MAGENTA,
      cyan: C_CYAN
    },
    general: "Standard",
    opcodes: {
      dy: "\xE5",
      th: "t"
    },
    currency: "kr",
    sysdate: "dddd d. mmmm yyyy",
    systime: "hh:mm:ss"
  };
  addLocale(xm({
    ..._no,
    format: xf({
      f: 2,
      c: 1,
      k: ".",
      l: ".",
      s: 1
    })
  }, -1, 3), "nb");
  addLocale(xm({
    ..._no,
    format: xf({
      f: 2,
      c: 1,
      k: ".",
      l: ".",
      s: 1
    })
  }, -1, 3), "no");
  addLocale(xm({
    decimal: ",",
    mmmm: _M("stycze\u0144;luty;marzec;kwiecie\u0144;maj;czerwiec;lipiec;sierpie\u0144;wrzesie\u0144;pa\u017Adziernik;listopad;grudzie\u0144"),
    dddd: _W("niedziela;poniedzia\u0142ek;wtorek;\u015Broda;czwartek;pi\u0105tek;sobota"),
    ddd: _W("niedz;pon;wt;\u015Br;czw;pt;sob"),
    bool: _B("PRAWDA;FA\u0141SZ"),
    color: "Kolor",
    colors: {
      czarny: C_BLACK,
      bia\u0142y: C_WHITE,
      czerwony: C_RED,
      zielony: C_GREEN,
      niebieski: C_BLUE,
      \u017C\u00F3\u0142ty: C_YELLOW,
      amarantowy: C_MAGENTA,
      b\u0142\u0119kitny: C_CYAN
    },
    general: "Standardowy",
    opcodes: {
      dy: "r",
      th: "g"
    },
    currency: "z\u0142",
    format: xf({
      d: 0,
      k: ".",
      l: "."
    }),
    sysdate: "dddd, d mmmm yyyy",
    systime: "hh:mm:ss"
  }, 3, -1), "pl");
  const _pt = {
    decimal: ",",
    mmmm: _M("janeiro;fevereiro;mar\xE7o;abril;maio;junho;julho;agosto;setembro;outubro;novembro;dezembro"),
    dddd: _W("domingo;segunda-feira;ter\xE7a-feira;quarta-feira;quinta-feira;sexta-feira;s\xE1bado"),
    bool: _B("VERDADEIRO;FALSO"),
    opcodes: {
      dy: "a",
      wd: "o"
    },
    color: "Cor"
  };
  addLocale({
    ...xm(_pt, 3, 3),
    group: "\u202F",
    general: "Estandar",
    colors: {
      preto: C_BLACK,
      branco: C_WHITE,
      vermelho: C_RED,
      verde: C_GREEN,
      azul: C_BLUE,
      amarelo: C_YELLOW,
      magenta: C_MAGENTA,
      turquesa: C_CYAN,
      ciano: C_CYAN
    },
    currency: "\u20AC",
    format: xf({ l: "/" }),
    sysdate: 'd "de" mmmm "de" yyyy',
    systime: "hh:mm:ss"
  }, "pt");
  addLocale({
    ...xm(_pt, 3, 3),
    group: ".",
    general: "Geral",
    colors: {
      preto: C_BLACK,
      branco: C_WHITE,
      vermelho: C_RED,
      verde: C_GREEN,
      azul: C_BLUE,
      amarelo: C_YELLOW,
      magenta: C_MAGENTA,
      ciano: C_CYAN
    },
    currency: "R$",
    format: xf({
      f: 2,
      l: "/"
    }),
    sysdate: 'dddd, d "de" mmmm "de" yyyy',
    systime: "hh:mm:ss"
  }, "pt-BR");
  addLocale({
    decimal: ",",
    nan: "\u043D\u0435\xA0\u0447\u0438\u0441\u043B\u043E",
    mmmm: _M("\u042F\u043D\u0432\u0430\u0440\u044C;\u0424\u0435\u0432\u0440\u0430\u043B\u044C;\u041C\u0430\u0440\u0442;\u0410\u043F\u0440\u0435\u043B\u044C;\u041C\u0430\u0439;\u0418\u044E\u043D\u044C;\u0418\u044E\u043B\u044C;\u0410\u0432\u0433\u0443\u0441\u0442;\u0421\u0435\u043D\u0442\u044F\u0431\u0440\u044C;\u041E\u043A\u0442\u044F\u0431\u0440\u044C;\u041D\u043E\u044F\u0431\u0440\u044C;\u0414\u0435\u043A\u0430\u0431\u0440\u044C"),
    mmm: _M("\u044F\u043D\u0432;\u0444\u0435\u0432;\u043C\u0430\u0440;\u0430\u043F\u0440;\u043C\u0430\u0439;\u0438\u044E\u043D;\u0438\u044E\u043B;\u0430\u0432\u0433;\u0441\u0435\u043D;\u043E\u043A\u0442;\u043D\u043E\u044F;\u0434\u0435\u043A"),
    dddd: _W("\u0432\u043E\u0441\u043A\u0440\u0435\u0441\u0435\u043D\u044C\u0435;\u043F\u043E\u043D\u0435\u0434\u0435\u043B\u044C\u043D\u0438\u043A;\u0432\u0442\u043E\u0440\u043D\u0438\u043A;\u0441\u0440\u0435\u0434\u0430;\u0447\u0435\u0442\u0432\u0435\u0440\u0433;\u043F\u044F\u0442\u043D\u0438\u0446\u0430;\u0441\u0443\u0431\u0431\u043E\u0442\u0430"),
    ddd: _W("\u0412\u0441;\u041F\u043D;\u0412\u0442;\u0421\u0440;\u0427\u0442;\u041F\u0442;\u0421\u0431"),
    mmmm6: _M("\u0440\u0430\u043C\u0430\u0434\u0430\u043D;\u0448\u0430\u0432\u0432\u0430\u043B\u044C;\u0437\u0443\u043B\u044C-\u043A\u0430\u0430\u0434\u0430;\u0437\u0443\u043B\u044C-\u0445\u0438\u0434\u0436\u0436\u0430;\u043C\u0443\u0445\u0430\u0440\u0440\u0430\u043C;\u0440\u0430\u0431\u0438-\u0443\u043B\u044C-\u0430\u0432\u0432\u0430\u043B\u044C;\u0440\u0430\u0431\u0438-\u0443\u043B\u044C-\u0430\u0445\u0438\u0440;\u0434\u0436\u0443\u043C\u0430\u0434-\u0443\u043B\u044C-\u0430\u0432\u0432\u0430\u043B\u044C;\u0434\u0436\u0443\u043C\u0430\u0434-\u0443\u043B\u044C-\u0430\u0445\u0438\u0440;\u0440\u0430\u0434\u0436\u0430\u0431;\u0448\u0430\u0430\u0431\u0430\u043D;\u0440\u0430\u043C\u0430\u0434\u0430\u043D"),
    mmm6: _M("\u0440\u0430\u043C.;\u0448\u0430\u0432.;\u0437\u0443\u043B\u044C-\u043A.;\u0437\u0443\u043B\u044C-\u0445.;\u043C\u0443\u0445.;\u0440\u0430\u0431. I;\u0440\u0430\u0431. II;\u0434\u0436\u0443\u043C. I;\u0434\u0436\u0443\u043C. II;\u0440\u0430\u0434\u0436.;\u0448\u0430\u0430\u0431.;\u0440\u0430\u043C."),
    bool: _B("\u0418\u0421\u0422\u0418\u041D\u0410;\u041B\u041E\u0416\u042C"),
    general: "\u041E\u0441\u043D\u043E\u0432\u043D\u043E\u0439",
    opcodes: {
      dy: "\u0433",
      dm: "\u043C",
      dd: "\u0434",
      th: "\u0447",
      tm: "\u043C",
      ts: "\u0441"
    },
    color: "\u0426\u0432\u0435\u0442",
    colors: {
      \u0447\u0435\u0440\u043D\u044B\u0439: C_BLACK,
      \u0431\u0435\u043B\u044B\u0439: C_WHITE,
      \u043A\u0440\u0430\u0441\u043D\u044B\u0439: C_RED,
      \u0437\u0435\u043B\u0435\u043D\u044B\u0439: C_GREEN,
      \u0441\u0438\u043D\u0438\u0439: C_BLUE,
      \u0436\u0435\u043B\u0442\u044B\u0439: C_YELLOW,
      \u0444\u0438\u043E\u043B\u0435\u0442\u043E\u0432\u044B\u0439: C_MAGENTA,
      \u043F\u0443\u0440\u043F\u0443\u0440\u043D\u044B\u0439: C_MAGENTA,
      \u0433\u043E\u043B\u0443\u0431\u043E\u0439: C_CYAN
    },
    currency: "\u20BD",
    format: xf({
      h: 0,
      k: ".",
      l: "."
    }),
    sysdate: 'd mmmm yyyy "\u0433."',
    systime: "h:mm:ss"
  }, "ru");
  addLocale(xm({
    decimal: ",",
    mmmm: _M("janu\xE1r;febru\xE1r;marec;apr\xEDl;m\xE1j;j\xFAn;j\xFAl;august;september;okt\xF3ber;november;december"),
    mmm: _M("1;2;3;4;5;6;7;8;9;10;11;12"),
    dddd: _W("nede\u013Ea;pondelok;utorok;streda;\u0161tvrtok;piatok;sobota"),
    color: "Farba",
    colors: {
      \u010Dierna: C_BLACK,
      biela: C_WHITE,
      \u010Derven\u00E1: C_RED,
      zelen\u00E1: C_GREEN,
      modr\u00E1: C_BLUE,
      \u017Elt\u00E1: C_YELLOW,
      purpurov\u00E1: C_MAGENTA,
      az\u00FArov\u00E1: C_CYAN
    },
    currency: "\u20AC",
    format: xf(fp2),
    sysdate: "dddd d. mmmm yyyy",
    systime: "h:mm:ss"
  }, 3, 2), "sk");
  const _es = {
    group: ".",
    decimal: ",",
    ampm: _B("a.\xA0m.;p.\xA0m."),
    mmmm: _M("enero;febrero;marzo;abril;mayo;junio;julio;agosto;septiem~;octu~;noviem~;diciem~", "bre"),
    mmm: _M("ene;feb;mar;abr;may;jun;jul;ago;sep;oct;nov;dic"),
    dddd: _W("domingo;lunes;martes;mi\xE9rcoles;jueves;viernes;s\xE1bado"),
    ddd: _W("dom;lun;mar;mi\xE9;jue;vie;s\xE1b"),
    bool: _B("VERDADERO;FALSO"),
    colors: {
      negro: C_BLACK,
      blanco: C_WHITE,
      rojo: C_RED,
      verde: C_GREEN,
      azul: C_BLUE,
      amarillo: C_YELLOW,
      magenta: C_MAGENTA,
      cian: C_CYAN,
      ciano: C_CYAN
    },
    systime: "h:mm:ss",
    sysdate: 'dddd, d "de" mmmm "de" yyyy'
  };
  const _esM3 = _M("ene;feb;mar;abr;may;jun;jul;ago;sep;oct;nov;dic");
  const _esM3s = _M("ene;feb;mar;abr;may;jun;jul;ago;sept;oct;nov;dic");
  addLocale({
    ..._es,
    ampm: _B("AM;PM"),
    ddd: _W("do;lu;ma;mi;ju;vi;s\xE1"),
    general: "Est\xE1ndar",
    opcodes: {
      dy: "a",
      wd: "o"
    },
    currency: "\u20AC",
    format: xf({
      h: 0,
      d: 1
    })
  }, "es");
  addLocale({
    ..._es,
    mmm: _esM3s,
    format: xf({
      d: 0,
      f: 2,
      m: 0
    }),
    systime: "hh:mm:ss"
  }, "es-AR");
  addLocale({
    ..._es,
    mmm: _esM3s,
    currency: "Bs",
    format: xf({
      d: 0,
      f: 0,
      m: 0
    }),
    systime: "hh:mm:ss"
  }, "es-BO");
  addLocale({
    ..._es,
    mmm: _esM3s,
    format: xf({
      h: 0,
      f: 0,
      s: 1,
      k: "-"
    })
  }, "es-CL");
  addLocale({
    ..._es,
    mmm: _esM3,
    format: xf({
      h: 0,
      d: 0,
      f: 2
    }),
    systime: "h:mm:ss AM/PM"
  }, "es-CO");
  addLocale({
    ..._es,
    mmm: _esM3s,
    format: xf(fp5)
  }, "es-EC");
  addLocale({
    ..._es,
    mmm: _esM3s,
    currency: "\u20B2",
    format: xf({
      d: 0,
      f: 2,
      s: 1,
      m: 0
    }),
    systime: "hh:mm:ss"
  }, "es-PY");
  addLocale({
    ..._es,
    group: ",",
    decimal: ".",
    mmm: _esM3,
    ampm: _B("a. m.;p. m."),
    opcodes: {
      dy: "a",
      wd: "o"
    },
    general: "Est\xE1ndar",
    format: xf({
      f: 0,
      i: 1
    }),
    systime: "hh:mm:ss AM/PM"
  }, "es-MX");
  addLocale({
    ..._es,
    mmmm: _M("Enero;Febrero;Marzo;Abril;Mayo;Junio;Julio;Agosto;Setiembre;Octubre;Noviembre;Diciembre"),
    mmm: _M("Ene;Feb;Mar;Abr;May;Jun;Jul;Ago;set;Oct;Nov;Dic"),
    format: xf({
      d: 0,
      f: 2,
      h: 0,
      m: 0
    })
  }, "es-UY");
  addLocale({
    ..._es,
    mmm: _esM3s,
    currency: "Bs.S",
    format: xf(fp5),
    systime: "h:mm:ss AM/PM"
  }, "es-VE");
  addLocale(xm({
    decimal: ",",
    ampm: _B("fm;em"),
    mmmm: _M("januari;februari;mars;april;maj;juni;juli;augusti;september;oktober;november;december"),
    dddd: _W("s\xF6n~;m\xE5n~;tis~;ons~;tors~;fre~;l\xF6r~", "dag"),
    opcodes: {
      dy: "\xE5",
      th: "t"
    },
    bool: ["SANT", "FALSKT"],
    general: "Standard",
    color: "F\xE4rg",
    colors: {
      svart: C_BLACK,
      vit: C_WHITE,
      r\u00F6d: C_RED,
      gr\u00F6n: C_GREEN,
      bl\u00E5: C_BLUE,
      gul: C_YELLOW,
      magenta: C_MAGENTA,
      cyanbl\u00E5: C_CYAN
    },
    currency: "kr",
    format: xf({
      o: 2,
      k: "-"
    }),
    sysdate: '"den" d mmmm yyyy',
    systime: "hh:mm:ss"
  }, 3, 3), "sv");
  addLocale(xm({
    group: ".",
    decimal: ",",
    ampm: _B("\xD6\xD6;\xD6S"),
    mmmm: _M("Ocak;\u015Eubat;Mart;Nisan;May\u0131s;Haziran;Temmuz;A\u011Fustos;Eyl\xFCl;Ekim;Kas\u0131m;Aral\u0131k"),
    mmm: _M("Oca;\u015Eub;Mar;Nis;May;Haz;Tem;A\u011Fu;Eyl;Eki;Kas;Ara"),
    dddd: _W("Pazar;Pazartesi;Sal\u0131;\xC7ar\u015Famba;Per\u015Fembe;Cuma;Cumartesi"),
    ddd: _W("Paz;Pzt;Sal;\xC7ar;Per;Cum;Cmt"),
    bool: _B("DO\u011ERU;YANLI\u015E"),
    color: "Renk",
    colors: {
      siyah: C_BLACK,
      beyaz: C_WHITE,
      k\u0131rm\u0131z\u0131: C_RED,
      ye\u015Fil: C_GREEN,
      mavi: C_BLUE,
      sar\u0131: C_YELLOW,
      pembe: C_MAGENTA,
      camg\u00F6be\u011Fi: C_CYAN
    },
    opcodes: {
      dm: "a",
      dd: "g",
      th: "s",
      tm: "d",
      ts: "n"
    },
    general: "Genel",
    currency: "\u20BA",
    format: xf({
      d: 0,
      f: 0,
      k: ".",
      l: "."
    }),
    sysdate: "d mmmm yyyy dddd",
    systime: "hh:mm:ss"
  }, 3, -1), "tr");
  addLocale({
    group: ",",
    ampm: _B("AM;PM"),
    mmmm: _M("Ionawr;Chwefror;Mawrth;Ebrill;Mai;Mehefin;Gorffennaf;Awst;Medi;Hydref;Tachwedd;Rhagfyr"),
    mmm: _M("Ion;Chwef;Maw;Ebr;Mai;Meh;Gorff;Awst;Medi;Hyd;Tach;Rhag"),
    dddd: _W("Dydd Sul;Dydd Llun;Dydd Mawrth;Dydd Mercher;Dydd Iau;Dydd Gwener;Dydd Sadwrn"),
    ddd: _W("Sul;Llun;Maw;Mer;Iau;Gwe;Sad"),
    currency: "\xA3",
    format: xf({
      f: 0,
      p: 0
    }),
    sysdate: "dddd, d mmmm yyyy",
    systime: "hh:mm:ss"
  }, "cy");
  addLocale({
    group: ".",
    decimal: ",",
    mmmm: _M("yanvar;fevral;mart;aprel;may;iyun;iyul;avqust;sentyabr;oktyabr;noyabr;dekabr"),
    mmm: _M("yan;fev;mar;apr;may;iyn;iyl;avq;sen;okt;noy;dek"),
    dddd: _W("bazar;bazar ert\u0259si;\xE7\u0259r\u015F\u0259nb\u0259 ax\u015Fam\u0131;\xE7\u0259r\u015F\u0259nb\u0259;c\xFCm\u0259 ax\u015Fam\u0131;c\xFCm\u0259;\u015F\u0259nb\u0259"),
    ddd: _W("B;B.E;\xC7.A;\xC7;C.A;C;\u015E"),
    currency: "\u20BC",
    format: xf(fp1),
    sysdate: "d mmmm yyyy, dddd",
    systime: "hh:mm:ss"
  }, "az");
  addLocale(xm({
    decimal: ",",
    mmmm: _M("\u0441\u0442\u0443\u0434\u0437\u0435\u043D\u044C;\u043B\u044E\u0442\u044B;\u0441\u0430\u043A\u0430\u0432\u0456\u043A;\u043A\u0440\u0430\u0441\u0430\u0432\u0456\u043A;\u043C\u0430\u0439;\u0447\u044D\u0440\u0432\u0435\u043D\u044C;\u043B\u0456\u043F\u0435\u043D\u044C;\u0436\u043D\u0456\u0432\u0435\u043D\u044C;\u0432\u0435\u0440\u0430\u0441\u0435\u043D\u044C;\u043A\u0430\u0441\u0442\u0440\u044B\u0447\u043D\u0456\u043A;\u043B\u0456\u0441\u0442\u0430\u043F\u0430\u0434;\u0441\u043D\u0435\u0436\u0430\u043D\u044C"),
    mmm: _M("\u0441\u0442\u0443\u0434\u0437;\u043B\u044E\u0442;\u0441\u0430\u043A;\u043A\u0440\u0430\u0441;\u043C\u0430\u0439;\u0447\u044D\u0440\u0432;\u043B\u0456\u043F;\u0436\u043D;\u0432\u0435\u0440;\u043A\u0430\u0441\u0442\u0440;\u043B\u0456\u0441\u0442;\u0441\u043D\u0435\u0436"),
    dddd: _W("\u043D\u044F\u0434\u0437\u0435\u043B\u044F;\u043F\u0430\u043D\u044F\u0434\u0437\u0435\u043B\u0430\u043A;\u0430\u045E\u0442\u043E\u0440\u0430\u043A;\u0441\u0435\u0440\u0430\u0434\u0430;\u0447\u0430\u0446\u0432\u0435\u0440;\u043F\u044F\u0442\u043D\u0456\u0446\u0430;\u0441\u0443\u0431\u043E\u0442\u0430"),
    ddd: _W("\u043D\u0434;\u043F\u043D;\u0430\u045E\u0442;\u0441\u0440;\u0447\u0446;\u043F\u0442;\u0441\u0431"),
    currency: "Br",
    format: xf({
      y: 1,
      k: ".",
      l: "."
    }),
    sysdate: "d mmmm yyyy",
    systime: "hh:mm:ss"
  }, 3, -1), "be");
  addLocale({
    decimal: ",",
    mmmm: _M("\u044F\u043D\u0443\u0430\u0440\u0438;\u0444\u0435\u0432\u0440\u0443\u0430\u0440\u0438;\u043C\u0430\u0440\u0442;\u0430\u043F\u0440\u0438\u043B;\u043C\u0430\u0439;\u044E\u043D\u0438;\u044E\u043B\u0438;\u0430\u0432\u0433\u0443\u0441\u0442;\u0441\u0435\u043F\u0442\u0435\u043C\u0432\u0440\u0438;\u043E\u043A\u0442\u043E\u043C\u0432\u0440\u0438;\u043D\u043E\u0435\u043C\u0432\u0440\u0438;\u0434\u0435\u043A\u0435\u043C\u0432\u0440\u0438"),
    mmm: _M("\u044F\u043D\u0443;\u0444\u0435\u0432;\u043C\u0430\u0440;\u0430\u043F\u0440;\u043C\u0430\u0439;\u044E\u043D\u0438;\u044E\u043B\u0438;\u0430\u0432\u0433;\u0441\u0435\u043F;\u043E\u043A\u0442;\u043D\u043E\u0435;\u0434\u0435\u043A"),
    dddd: _W("\u043D\u0435\u0434\u0435\u043B\u044F;\u043F\u043E\u043D\u0435\u0434\u0435\u043B\u043D\u0438\u043A;\u0432\u0442\u043E\u0440\u043D\u0438\u043A;\u0441\u0440\u044F\u0434\u0430;\u0447\u0435\u0442\u0432\u044A\u0440\u0442\u044A\u043A;\u043F\u0435\u0442\u044A\u043A;\u0441\u044A\u0431\u043E\u0442\u0430"),
    ddd: _W("\u043D\u0435\u0434;\u043F\u043E\u043D;\u0432\u0442;\u0441\u0440;\u0447\u0435\u0442\u0432;\u043F\u0435\u0442;\u0441\u044A\u0431"),
    currency: "\u043B\u0432.",
    format: xf(fp2),
    sysdate: 'dd mmmm yyyy "\u0433."',
    systime: "h:mm:ss"
  }, "bg");
  addLocale({
    group: ".",
    decimal: ",",
    mmmm: _M("gener;febrer;mar\xE7;abril;maig;juny;juliol;agost;setembre;octubre;novembre;desembre"),
    mmm: _M("gen;febr;mar\xE7;abr;maig;juny;jul;ag;set;oct;nov;des"),
    dddd: _W("diumenge;dilluns;dimarts;dimecres;dijous;divendres;dissabte"),
    ddd: _W("dg;dl;dt;dc;dj;dv;ds"),
    general: "Est\xE1ndar",
    opcodes: {
      dy: "a",
      wd: "o"
    },
    ampm: _B("a.\xA0m.;p.\xA0m."),
    currency: "\u20AC",
    format: xf({
      d: 0,
      o: 1,
      h: 0,
      m: 0
    }),
    sysdate: 'dddd, d mmmm "de" yyyy',
    systime: "h:mm:ss"
  }, "ca");
  addLocale(xm({
    group: ",",
    decimal: ".",
    mmmm: _M("Enero;Pebrero;Marso;Abril;Mayo;Hunyo;Hulyo;Agosto;Setyembre;Oktubre;Nobyembre;Disyembre"),
    dddd: _W("Linggo;Lunes;Martes;Miyerkules;Huwebes;Biyernes;Sabado"),
    currency: "\u20B1",
    format: xf({
      h: 0,
      d: 0,
      f: 0,
      m: 0,
      o: 0
    }),
    sysdate: "dddd, mmmm d, yyyy",
    systime: "h:mm:ss AM/PM"
  }, 3, 3), "fil");
  addLocale({
    group: ",",
    decimal: ".",
    ampm: ["\u0AAA\u0AC2\u0AB0\u0ACD\u0AB5\xA0\u0AAE\u0AA7\u0ACD\u0AAF\u0ABE\u0AB9\u0ACD\u0AA8", "\u0A89\u0AA4\u0ACD\u0AA4\u0AB0\xA0\u0AAE\u0AA7\u0ACD\u0AAF\u0ABE\u0AB9\u0ACD\u0AA8"],
    mmmm: _M("\u0A9C\u0ABE\u0AA8\u0ACD\u0AAF\u0AC1\u0A86\u0AB0\u0AC0;\u0AAB\u0AC7\u0AAC\u0ACD\u0AB0\u0AC1\u0A86\u0AB0\u0AC0;\u0AAE\u0ABE\u0AB0\u0ACD\u0A9A;\u0A8F\u0AAA\u0ACD\u0AB0\u0ABF\u0AB2;\u0AAE\u0AC7;\u0A9C\u0AC2\u0AA8;\u0A9C\u0AC1\u0AB2\u0ABE\u0A88;\u0A91\u0A97\u0AB8\u0ACD\u0A9F;\u0AB8\u0AAA\u0ACD\u0A9F\u0AC7\u0AAE\u0ACD\u0AAC\u0AB0;\u0A91\u0A95\u0ACD\u0A9F\u0ACB\u0AAC\u0AB0;\u0AA8\u0AB5\u0AC7\u0AAE\u0ACD\u0AAC\u0AB0;\u0AA1\u0ABF\u0AB8\u0AC7\u0AAE\u0ACD\u0AAC\u0AB0"),
    mmm: _M("\u0A9C\u0ABE\u0AA8\u0ACD\u0AAF\u0AC1;\u0AAB\u0AC7\u0AAC\u0ACD\u0AB0\u0AC1;\u0AAE\u0ABE\u0AB0\u0ACD\u0A9A;\u0A8F\u0AAA\u0ACD\u0AB0\u0ABF\u0AB2;\u0AAE\u0AC7;\u0A9C\u0AC2\u0AA8;\u0A9C\u0AC1\u0AB2\u0ABE\u0A88;\u0A91\u0A97;\u0AB8\u0AAA\u0ACD\u0A9F\u0AC7;\u0A91\u0A95\u0ACD\u0A9F\u0ACB;\u0AA8\u0AB5\u0AC7;\u0AA1\u0ABF\u0AB8\u0AC7"),
    dddd: _W("\u0AB0\u0AB5\u0ABF~;\u0AB8\u0ACB\u0AAE~;\u0AAE\u0A82\u0A97\u0AB3~;\u0AAC\u0AC1\u0AA7~;\u0A97\u0AC1\u0AB0\u0AC1~;\u0AB6\u0AC1\u0A95\u0ACD\u0AB0~;\u0AB6\u0AA8\u0ABF~", "\u0AB5\u0ABE\u0AB0"),
    ddd: _W("\u0AB0\u0AB5\u0ABF;\u0AB8\u0ACB\u0AAE;\u0AAE\u0A82\u0A97\u0AB3;\u0AAC\u0AC1\u0AA7;\u0A97\u0AC1\u0AB0\u0AC1;\u0AB6\u0AC1\u0A95\u0ACD\u0AB0;\u0AB6\u0AA8\u0ABF"),
    currency: "\u20B9",
    format: xf(fp3),
    sysdate: "dd mmmm yyyy",
    systime: "hh:mm:ss"
  }, "gu");
  addLocale({
    group: ",",
    decimal: ".",
    ampm: _B("\u05DC\u05E4\u05F3;\u05D0\u05D7\u05F3"),
    dddd: [
      "\u05D9\u05D5\u05DD\xA0\u05E8\u05D0\u05E9\u05D5\u05DF",
      "\u05D9\u05D5\u05DD\xA0\u05E9\u05E0\u05D9",
      "\u05D9\u05D5\u05DD\xA0\u05E9\u05DC\u05D9\u05E9\u05D9",
      "\u05D9\u05D5\u05DD\xA0\u05E8\u05D1\u05D9\u05E2\u05D9",
      "\u05D9\u05D5\u05DD\xA0\u05D7\u05DE\u05D9\u05E9\u05D9",
      "\u05D9\u05D5\u05DD\xA0\u05E9\u05D9\u05E9\u05D9",
      "\u05E9\u05D1\u05EA"
    ],
    ddd: [
      "\u05D9\u05D5\u05DD\xA0\u05D0",
      "\u05D9\u05D5\u05DD\xA0\u05D1",
      "\u05D9\u05D5\u05DD\xA0\u05D2",
      "\u05D9\u05D5\u05DD\xA0\u05D3",
      "\u05D9\u05D5\u05DD\xA0\u05D4",
      "\u05D9\u05D5\u05DD\xA0\u05D5",
      "\u05E9\u05D1\u05EA"
    ],
    mmmm: _M("\u05D9\u05E0\u05D5\u05D0\u05E8;\u05E4\u05D1\u05E8\u05D5\u05D0\u05E8;\u05DE\u05E8\u05E5;\u05D0\u05E4\u05E8\u05D9\u05DC;\u05DE\u05D0\u05D9;\u05D9\u05D5\u05E0\u05D9;\u05D9\u05D5\u05DC\u05D9;\u05D0\u05D5\u05D2\u05D5\u05E1\u05D8;\u05E1\u05E4\u05D8\u05DE\u05D1\u05E8;\u05D0\u05D5\u05E7\u05D8\u05D5\u05D1\u05E8;\u05E0\u05D5\u05D1\u05DE\u05D1\u05E8;\u05D3\u05E6\u05DE\u05D1\u05E8"),
    mmm: _M("\u05D9\u05E0\u05D5;\u05E4\u05D1\u05E8;\u05DE\u05E8\u05E5;\u05D0\u05E4\u05E8;\u05DE\u05D0\u05D9;\u05D9\u05D5\u05E0;\u05D9\u05D5\u05DC;\u05D0\u05D5\u05D2;\u05E1\u05E4\u05D8;\u05D0\u05D5\u05E7;\u05E0\u05D5\u05D1;\u05D3\u05E6\u05DE"),
    mmmm6: _M("\u05E8\u05DE\u05D3\u05D0\u05DF;\u05E9\u05D5\u05D5\u05D0\u05DC;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05E7\u05E2\u05D3\u05D4;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05D7\u05D9\u05D2\u05F3\u05D4;\u05DE\u05D5\u05D7\u05E8\u05DD;\u05E8\u05D1\u05D9\u05E2 \u05D0\u05DC\u05BE\u05D0\u05D5\u05D5\u05DC;\u05E8\u05D1\u05D9\u05E2 \u05D0\u05BE\u05EA\u05F3\u05D0\u05E0\u05D9;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D0\u05DC\u05BE\u05D0\u05D5\u05DC\u05D0;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D0\u05BE\u05EA\u05F3\u05D0\u05E0\u05D9\u05D4;\u05E8\u05D2\u05F3\u05D1;\u05E9\u05E2\u05D1\u05D0\u05DF;\u05E8\u05DE\u05D3\u05D0\u05DF"),
    mmm6: _M("\u05E8\u05DE\u05D3\u05D0\u05DF;\u05E9\u05D5\u05D5\u05D0\u05DC;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05E7\u05E2\u05D3\u05D4;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05D7\u05D9\u05D2\u05F3\u05D4;\u05DE\u05D5\u05D7\u05E8\u05DD;\u05E8\u05D1\u05D9\u05E2 \u05D0\u05F3;\u05E8\u05D1\u05D9\u05E2 \u05D1\u05F3;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D0\u05F3;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D1\u05F3;\u05E8\u05D2\u05F3\u05D1;\u05E9\u05E2\u05D1\u05D0\u05DF;\u05E8\u05DE\u05D3\u05D0\u05DF"),
    color: "\u05E6\u05D1\u05E2",
    colors: {
      "\u05E9\u05D7\u05D5\u05E8": C_BLACK,
      "\u05DC\u05D1\u05DF": C_WHITE,
      "\u05D0\u05D3\u05D5\u05DD": C_RED,
      "\u05D9\u05E8\u05D5\u05E7": C_GREEN,
      "\u05DB\u05D7\u05D5\u05DC": C_BLUE,
      "\u05E6\u05D4\u05D5\u05D1": C_YELLOW,
      "\u05D0\u05D3\u05D5\u05DD \u05D0\u05E8\u05D2\u05DE\u05DF": C_MAGENTA,
      "\u05EA\u05DB\u05DC\u05EA": C_CYAN
    },
    currency: "\u20AA",
    format: xf({
      f: 2,
      s: 1
    }),
    sysdate: "dddd dd mmmm yyyy",
    systime: "hh:mm:ss"
  }, "he");
  addLocale(xm({
    group: ".",
    decimal: ",",
    mmmm: _M("sije\u010Danj;velja\u010Da;o\u017Eujak;travanj;svibanj;lipanj;srpanj;kolovoz;rujan;listopad;studeni;prosinac"),
    mmm: _M("sij;vlj;o\u017Eu;tra;svi;lip;srp;kol;ruj;lis;stu;pro"),
    dddd: _W("nedjelja;ponedjeljak;utorak;srijeda;\u010Detvrtak;petak;subota"),
    currency: "\u20AC",
    format: xf(fp2),
    sysdate: "d. mmmm yyyy.",
    systime: "h:mm:ss"
  }, -1, 3), "hr");
  addLocale({
    decimal: ",",
    mmmm: _M("\u0540\u0578\u0582\u0576\u057E\u0561\u0580;\u0553\u0565\u057F\u0580\u057E\u0561\u0580;\u0544\u0561\u0580\u057F;\u0531\u057A\u0580\u056B\u056C;\u0544\u0561\u0575\u056B\u057D;\u0540\u0578\u0582\u0576\u056B\u057D;\u0540\u0578\u0582\u056C\u056B\u057D;\u0555\u0563\u0578\u057D\u057F\u0578\u057D;\u054D\u0565\u057A\u057F\u0565\u0574\u0562\u0565\u0580;\u0540\u0578\u056F\u057F\u0565\u0574\u0562\u0565\u0580;\u0546\u0578\u0575\u0565\u0574\u0562\u0565\u0580;\u0534\u0565\u056F\u057F\u0565\u0574\u0562\u0565\u0580"),
    mmm: _M("\u0540\u0576\u057E;\u0553\u057F\u057E;\u0544\u0580\u057F;\u0531\u057A\u0580;\u0544\u0575\u057D;\u0540\u0576\u057D;\u0540\u056C\u057D;\u0555\u0563\u057D;\u054D\u057A\u057F;\u0540\u056F\u057F;\u0546\u0575\u0574;\u0534\u056F\u057F"),
    dddd: _W("\u053F\u056B\u0580\u0561\u056F\u056B;\u0535\u0580\u056F\u0578\u0582\u0577\u0561\u0562\u0569\u056B;\u0535\u0580\u0565\u0584\u0577\u0561\u0562\u0569\u056B;\u0549\u0578\u0580\u0565\u0584\u0577\u0561\u0562\u0569\u056B;\u0540\u056B\u0576\u0563\u0577\u0561\u0562\u0569\u056B;\u0548\u0582\u0580\u0562\u0561\u0569;\u0547\u0561\u0562\u0561\u0569"),
    ddd: _W("\u053F\u056B\u0580;\u0535\u0580\u056F;\u0535\u0580\u0584;\u0549\u0580\u0584;\u0540\u0576\u0563;\u0548\u0582\u0580;\u0547\u0562\u0569"),
    currency: "\u058F",
    format: xf(fp1),
    sysdate: "d mmmm, yyyy",
    systime: "hh:mm:ss"
  }, "hy");
  addLocale(xm({
    decimal: ",",
    mmmm: _M("\u10D8\u10D0\u10DC\u10D5\u10D0\u10E0\u10D8;\u10D7\u10D4\u10D1\u10D4\u10E0\u10D5\u10D0\u10DA\u10D8;\u10DB\u10D0\u10E0\u10E2\u10D8;\u10D0\u10DE\u10E0\u10D8\u10DA\u10D8;\u10DB\u10D0\u10D8\u10E1\u10D8;\u10D8\u10D5\u10DC\u10D8\u10E1\u10D8;\u10D8\u10D5\u10DA\u10D8\u10E1\u10D8;\u10D0\u10D2\u10D5\u10D8\u10E1\u10E2\u10DD;\u10E1\u10D4\u10E5\u10E2\u10D4\u10DB\u10D1\u10D4\u10E0\u10D8;\u10DD\u10E5\u10E2\u10DD\u10DB\u10D1\u10D4\u10E0\u10D8;\u10DC\u10DD\u10D4\u10DB\u10D1\u10D4\u10E0\u10D8;\u10D3\u10D4\u10D9\u10D4\u10DB\u10D1\u10D4\u10E0\u10D8"),
    dddd: _W("\u10D9\u10D5\u10D8\u10E0\u10D0;\u10DD\u10E0\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10E1\u10D0\u10DB\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10DD\u10D7\u10EE\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10EE\u10E3\u10D7\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10DE\u10D0\u10E0\u10D0\u10E1\u10D9\u10D4\u10D5\u10D8;\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8"),
    ddd: _W("\u10D9\u10D5;\u10DD\u10E0\u10E8;\u10E1\u10D0\u10DB\u10E8;\u10DD\u10D7\u10EE\u10E8;\u10EE\u10E3\u10D7\u10E8;\u10DE\u10D0\u10E0;\u10E8\u10D0\u10D1"),
    currency: "\u20BE",
    format: xf(fp1),
    sysdate: "dddd, dd mmmm, yyyy",
    systime: "hh:mm:ss"
  }, 3, -1), "ka");
  addLocale(xm({
    decimal: ",",
    mmmm: _M("\u049A\u0430\u04A3\u0442\u0430\u0440;\u0410\u049B\u043F\u0430\u043D;\u041D\u0430\u0443\u0440\u044B\u0437;\u0421\u04D9\u0443\u0456\u0440;\u041C\u0430\u043C\u044B\u0440;\u041C\u0430\u0443\u0441\u044B\u043C;\u0428\u0456\u043B\u0434\u0435;\u0422\u0430\u043C\u044B\u0437;\u049A\u044B\u0440\u043A\u04AF\u0439\u0435\u043A;\u049A\u0430\u0437\u0430\u043D;\u049A\u0430\u0440\u0430\u0448\u0430;\u0416\u0435\u043B\u0442\u043E\u049B\u0441\u0430\u043D"),
    mmm: _M("\u049B\u0430\u04A3;\u0430\u049B\u043F;\u043D\u0430\u0443;\u0441\u04D9\u0443;\u043C\u0430\u043C;\u043C\u0430\u0443;\u0448\u0456\u043B;\u0442\u0430\u043C;\u049B\u044B\u0440;\u049B\u0430\u0437;\u049B\u0430\u0440;\u0436\u0435\u043B"),
    dddd: _W("\u0436\u0435\u043A\u0441\u0435\u043D\u0431\u0456;\u0434\u04AF\u0439\u0441\u0435\u043D\u0431\u0456;\u0441\u0435\u0439\u0441\u0435\u043D\u0431\u0456;\u0441\u04D9\u0440\u0441\u0435\u043D\u0431\u0456;\u0431\u0435\u0439\u0441\u0435\u043D\u0431\u0456;\u0436\u04B1\u043C\u0430;\u0441\u0435\u043D\u0431\u0456"),
    ddd: _W("\u0436\u0435\u043A;\u0434\u04AF\u0439;\u0441\u0435\u0439;\u0441\u04D9\u0440;\u0431\u0435\u0439;\u0436\u04B1\u043C;\u0441\u0435\u043D"),
    opcodes: {
      dy: "\u0433",
      dm: "\u043C",
      dd: "\u0434",
      th: "\u0447",
      tm: "\u043C",
      ts: "\u0441"
    },
    currency: "\u20B8",
    general: "\u041E\u0441\u043D\u043E\u0432\u043D\u043E\u0439",
    format: xf(fp1),
    sysdate: "yyyy \u0436. d mmmm, dddd",
    systime: "hh:mm:ss"
  }, -1, -1), "kk");
  addLocale({
    group: ",",
    mmmm: _M("\u0C9C\u0CA8\u0CB5\u0CB0\u0CBF;\u0CAB\u0CC6\u0CAC\u0CCD\u0CB0\u0CB5\u0CB0\u0CBF;\u0CAE\u0CBE\u0CB0\u0CCD\u0C9A\u0CCD;\u0C8F\u0C8F\u0CAA\u0CCD\u0CB0\u0CBF\u0CB2\u0CCD;\u0CAE\u0CC7;\u0C9C\u0CC2\u0CA8\u0CCD;\u0C9C\u0CC1\u0CB2\u0CC8;\u0C86\u0C97\u0CB8\u0CCD\u0C9F\u0CCD;\u0CB8\u0CC6\u0CAA\u0CCD\u0C9F\u0C82\u0CAC\u0CB0\u0CCD;\u0C85\u0C95\u0CCD\u0C9F\u0CCB\u0CAC\u0CB0\u0CCD;\u0CA8\u0CB5\u0CC6\u0C82\u0CAC\u0CB0\u0CCD;\u0CA1\u0CBF\u0CB8\u0CC6\u0C82\u0CAC\u0CB0\u0CCD"),
    mmm: _M("\u0C9C\u0CA8\u0CB5\u0CB0\u0CBF;\u0CAB\u0CC6\u0CAC\u0CCD\u0CB0\u0CB5\u0CB0\u0CBF;\u0CAE\u0CBE\u0CB0\u0CCD\u0C9A\u0CCD;\u0C8E\u0CAA\u0CCD\u0CB0\u0CBF\u0CB2\u0CCD;\u0CAE\u0CC7;\u0C9C\u0CC2\u0CA8\u0CCD;\u0C9C\u0CC1\u0CB2\u0CC8;\u0C86\u0C97\u0CB8\u0CCD\u0C9F\u0CCD;\u0CB8\u0CC6\u0CAA\u0CCD\u0C9F\u0C82\u0CAC\u0CB0\u0CCD;\u0C85\u0C95\u0CCD\u0C9F\u0CCB\u0CAC\u0CB0\u0CCD;\u0CA8\u0CB5\u0CC6\u0C82\u0CAC\u0CB0\u0CCD;\u0CA1\u0CBF\u0CB8\u0CC6\u0C82\u0CAC\u0CB0\u0CCD"),
    dddd: _W("\u0CAD\u0CBE\u0CA8\u0CC1~;\u0CB8\u0CCB\u0CAE~;\u0CAE\u0C82\u0C97\u0CB3~;\u0CAC\u0CC1\u0CA7~;\u0C97\u0CC1\u0CB0\u0CC1~;\u0CB6\u0CC1\u0C95\u0CCD\u0CB0~;\u0CB6\u0CA8\u0CBF~", "\u0CB5\u0CBE\u0CB0"),
    ddd: _W("\u0CAD\u0CBE\u0CA8\u0CC1;\u0CB8\u0CCB\u0CAE;\u0CAE\u0C82\u0C97\u0CB3;\u0CAC\u0CC1\u0CA7;\u0C97\u0CC1\u0CB0\u0CC1;\u0CB6\u0CC1\u0C95\u0CCD\u0CB0;\u0CB6\u0CA8\u0CBF"),
    ampm: _B("\u0CAA\u0CC2\u0CB0\u0CCD\u0CB5\u0CBE\u0CB9\u0CCD\u0CA8;\u0C85\u0CAA\u0CB0\u0CBE\u0CB9\u0CCD\u0CA8"),
    currency: "\u20B9",
    format: xf(fp3),
    sysdate: "dd mmmm yyyy",
    systime: "hh:mm:ss"
  }, "kn");
  addLocale({
    decimal: ",",
    mmmm: _M("sausis;vasaris;kovas;balandis;gegu\u017E\u0117;bir\u017Eelis;liepa;rugpj\u016Btis;rugs\u0117jis;spalis;lapkritis;gruodis"),
    mmm: _M("saus;vas;kov;bal;geg;bir\u017E;liep;rugp;rugs;spal;lapkr;gruod"),
    dddd: _W("sekmadienis;pirmadienis;antradienis;tre\u010Diadienis;ketvirtadienis;penktadienis;\u0161e\u0161tadienis"),
    ddd: _W("sk;pr;an;tr;kt;pn;\u0161t"),
    ampm: _B("prie\u0161piet;popiet"),
    currency: "\u20AC",
    format: xf({
      o: 2,
      k: "-"
    }),
    sysdate: 'yyyy "m." mmmm d "d.," dddd',
    systime: "hh:mm:ss"
  }, "lt");
  addLocale({
    decimal: ",",
    mmmm: _M("janv\u0101ris;febru\u0101ris;marts;apr\u012Blis;maijs;j\u016Bnijs;j\u016Blijs;augusts;septembris;oktobris;novembris;decembris"),
    mmm: _M("janv;febr;marts;apr;maijs;j\u016Bn;j\u016Bl;aug;sept;okt;nov;dec"),
    dddd: _W("sv\u0113tdiena;pirmdiena;otrdiena;tre\u0161diena;ceturtdiena;piektdiena;sestdiena"),
    ddd: _W("Sv\u0113td;Pirmd;Otrd;Tre\u0161d;Ceturtd;Piektd;Sestd"),
    ampm: _B("priek\u0161p.;p\u0113cp."),
    currency: "\u20AC",
    format: xf(fp1),
    sysdate: 'dddd, yyyy. "gada" d. mmmm',
    systime: "hh:mm:ss"
  }, "lv");
  addLocale({
    group: ",",
    decimal: ".",
    mmmm: _M("\u0D1C\u0D28\u0D41\u0D35\u0D30\u0D3F;\u0D2B\u0D46\u0D2C\u0D4D\u0D30\u0D41\u0D35\u0D30\u0D3F;\u0D2E\u0D3E\u0D30\u0D4D\u200D\u200C\u0D1A\u0D4D\u0D1A\u0D4D;\u0D0F\u0D2A\u0D4D\u0D30\u0D3F\u0D32\u0D4D\u200D;\u0D2E\u0D47\u0D2F\u0D4D;\u0D1C\u0D42\u0D7A;\u0D1C\u0D42\u0D32\u0D48;\u0D06\u0D17\u0D38\u0D4D\u0D31\u0D4D\u0D31\u0D4D;\u0D38\u0D46\u0D2A\u0D4D\u200C\u0D31\u0D4D\u0D31\u0D02\u0D2C\u0D30\u0D4D\u200D;\u0D12\u0D15\u0D4D\u200C\u0D1F\u0D4B\u0D2C\u0D30\u0D4D\u200D;\u0D28\u0D35\u0D02\u0D2C\u0D30\u0D4D\u200D;\u0D21\u0D3F\u0D38\u0D02\u0D2C\u0D30\u0D4D\u200D"),
    mmm: _M("\u0D1C\u0D28\u0D41;\u0D2B\u0D46\u0D2C\u0D4D\u0D30\u0D41;\u0D2E\u0D3E\u0D7C;\u0D0F\u0D2A\u0D4D\u0D30\u0D3F;\u0D2E\u0D47\u0D2F\u0D4D;\u0D1C\u0D42\u0D7A;\u0D1C\u0D42\u0D32\u0D48;\u0D13\u0D17;\u0D38\u0D46\u0D2A\u0D4D\u0D31\u0D4D\u0D31\u0D02;\u0D12\u0D15\u0D4D\u0D1F\u0D4B;\u0D28\u0D35\u0D02;\u0D21\u0D3F\u0D38\u0D02"),
    dddd: _W("\u0D1E\u0D3E\u0D2F\u0D31\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D24\u0D3F\u0D19\u0D4D\u0D15\u0D33\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D1A\u0D4A\u0D35\u0D4D\u0D35\u0D3E\u0D34\u0D4D\u0D1A;\u0D2C\u0D41\u0D27\u0D28\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D35\u0D4D\u0D2F\u0D3E\u0D34\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D35\u0D46\u0D33\u0D4D\u0D33\u0D3F\u0D2F\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D36\u0D28\u0D3F\u0D2F\u0D3E\u0D34\u0D4D\u200C\u0D1A"),
    ddd: _W("\u0D1E\u0D3E\u0D2F\u0D7C;\u0D24\u0D3F\u0D19\u0D4D\u0D15\u0D7E;\u0D1A\u0D4A\u0D35\u0D4D\u0D35;\u0D2C\u0D41\u0D27\u0D7B;\u0D35\u0D4D\u0D2F\u0D3E\u0D34\u0D02;\u0D35\u0D46\u0D33\u0D4D\u0D33\u0D3F;\u0D36\u0D28\u0D3F"),
    currency: "\u20B9",
    format: xf({
      d: 0,
      m: 0,
      h: 0,
      y: 0,
      f: 0,
      o: 1,
      k: "/",
      b: ":",
      s: 0
    }),
    sysdate: "yyyy, mmmm d, dddd",
    systime: "h:mm:ss AM/PM"
  }, "ml");
  addLocale({
    group: ",",
    decimal: ".",
    mmmm: _M("\u041D\u044D\u0433\u0434\u04AF\u0433\u044D\u044D~;\u0425\u043E\u0451\u0440\u0434\u0443\u0433\u0430\u0430~;\u0413\u0443\u0440\u0430\u0432\u0434\u0443\u0433\u0430\u0430~;\u0414\u04E9\u0440\u04E9\u0432\u0434\u04AF\u0433\u044D\u044D~;\u0422\u0430\u0432\u0434\u0443\u0433\u0430\u0430~;\u0417\u0443\u0440\u0433\u0430\u0430\u0434\u0443\u0433\u0430\u0430~;\u0414\u043E\u043B\u043E\u043E\u0434\u0443\u0433\u0430\u0430~;\u041D\u0430\u0439\u043C\u0434\u0443\u0433\u0430\u0430~;\u0415\u0441\u0434\u04AF\u0433\u044D\u044D~;\u0410\u0440\u0430\u0432\u0434\u0443\u0433\u0430\u0430~;\u0410\u0440\u0432\u0430\u043D \u043D\u044D\u0433\u0434\u04AF\u0433\u044D\u044D~;\u0410\u0440\u0432\u0430\u043D \u0445\u043E\u0451\u0440\u0434\u0443\u0433\u0430\u0430\u0440 \u0441\u0430", "\u0440 \u0441\u0430\u0440"),
    mmm: _M("1~;2~;3~;4~;5~;6~;7~;8~;9~;10~;11~;12~", "-\u0440 \u0441\u0430\u0440"),
    dddd: _W("\u043D\u044F\u043C;\u0434\u0430\u0432\u0430\u0430;\u043C\u044F\u0433\u043C\u0430\u0440;\u043B\u0445\u0430\u0433\u0432\u0430;\u043F\u04AF\u0440\u044D\u0432;\u0431\u0430\u0430\u0441\u0430\u043D;\u0431\u044F\u043C\u0431\u0430"),
    ddd: _W("\u041D\u044F;\u0414\u0430;\u041C\u044F;\u041B\u0445\u0430;\u041F\u04AF;\u0411\u0430;\u0411\u044F"),
    ampm: _B("\u04AF.\u04E9.;\u04AF.\u0445."),
    currency: "\u20AE",
    format: xf({
      o: 2,
      f: 2,
      k: ".",
      l: "."
    }),
    sysdate: "yyyy \u043E\u043D\u044B mmmm\u044B\u043D d, dddd \u0433\u0430\u0440\u0430\u0433",
    systime: "hh:mm:ss"
  }, "mn");
  addLocale({
    group: ",",
    decimal: ".",
    ampm: ["\u092E.\u092A\u0942.", "\u092E.\u0928\u0902."],
    mmmm: _M("\u091C\u093E\u0928\u0947\u0935\u093E\u0930\u0940;\u092B\u0947\u092C\u094D\u0930\u0941\u0935\u093E\u0930\u0940;\u092E\u093E\u0930\u094D\u091A;\u090F\u092A\u094D\u0930\u093F\u0932;\u092E\u0947;\u091C\u0942\u0928;\u091C\u0941\u0932\u0948;\u0911\u0917\u0938\u094D\u091F;\u0938\u092A\u094D\u091F\u0947\u0902\u092C\u0930;\u0911\u0915\u094D\u091F\u094B\u092C\u0930;\u0928\u094B\u0935\u094D\u0939\u0947\u0902\u092C\u0930;\u0921\u093F\u0938\u0947\u0902\u092C\u0930"),
    mmm: _M("\u091C\u093E\u0928\u0947;\u092B\u0947\u092C\u094D\u0930\u0941;\u092E\u093E\u0930\u094D\u091A;\u090F\u092A\u094D\u0930\u093F;\u092E\u0947;\u091C\u0942\u0928;\u091C\u0941\u0932\u0948;\u0911\u0917;\u0938\u092A\u094D\u091F\u0947\u0902;\u0911\u0915\u094D\u091F\u094B;\u0928\u094B\u0935\u094D\u0939\u0947\u0902;\u0921\u093F\u0938\u0947\u0902"),
    dddd: _W("\u0930\u0935\u093F\u0935\u093E\u0930;\u0938\u094B\u092E\u0935\u093E\u0930;\u092E\u0902\u0917\u0933\u0935\u093E\u0930;\u092C\u0941\u0927\u0935\u093E\u0930;\u0917\u0941\u0930\u0941\u0935\u093E\u0930;\u0936\u0941\u0915\u094D\u0930\u0935\u093E\u0930;\u0936\u0928\u093F\u0935\u093E\u0930"),
    ddd: _W("\u0930\u0935\u093F;\u0938\u094B\u092E;\u092E\u0902\u0917\u0933;\u092C\u0941\u0927;\u0917\u0941\u0930\u0941;\u0936\u0941\u0915\u094D\u0930;\u0936\u0928\u093F"),
    currency: "\u20B9",
    format: xf(fp4),
    sysdate: "dd mmmm yyyy",
    systime: "hh:mm:ss"
  }, "mr");
  addLocale(xm({
    group: ",",
    decimal: ".",
    mmmm: _M("\u1007\u1014\u103A\u1014\u101D\u102B\u101B\u102E;\u1016\u1031\u1016\u1031\u102C\u103A\u101D\u102B\u101B\u102E;\u1019\u1010\u103A;\u1027\u1015\u103C\u102E;\u1019\u1031;\u1007\u103D\u1014\u103A;\u1007\u1030\u101C\u102D\u102F\u1004\u103A;\u1029\u1002\u102F\u1010\u103A;\u1005\u1000\u103A\u1010\u1004\u103A\u1018\u102C;\u1021\u1031\u102C\u1000\u103A\u1010\u102D\u102F\u1018\u102C;\u1014\u102D\u102F\u101D\u1004\u103A\u1018\u102C;\u1012\u102E\u1007\u1004\u103A\u1018\u102C"),
    mmm: _M("\u1007\u1014\u103A;\u1016\u1031;\u1019\u1010\u103A;\u1027;\u1019\u1031;\u1007\u103D\u1014\u103A;\u1007\u1030;\u1029;\u1005\u1000\u103A;\u1021\u1031\u102C\u1000\u103A;\u1014\u102D\u102F;\u1012\u102E"),
    dddd: _W("\u1010\u1014\u1004\u103A\u1039\u1002\u1014\u103D\u1031;\u1010\u1014\u1004\u103A\u1039\u101C\u102C;\u1021\u1004\u103A\u1039\u1002\u102B;\u1017\u102F\u1012\u1039\u1013\u101F\u1030\u1038;\u1000\u103C\u102C\u101E\u1015\u1010\u1031\u1038;\u101E\u1031\u102C\u1000\u103C\u102C;\u1005\u1014\u1031"),
    ampm: _B("\u1014\u1036\u1014\u1000\u103A;\u100A\u1014\u1031"),
    currency: "K",
    format: xf({
      h: 0,
      d: 0,
      m: 0
    }),
    sysdate: "yyyy\u104A mmmm d\u104A dddd",
    systime: "h:mm:ss"
  }, -1, 0), "my");
  addLocale(xm({
    group: ",",
    decimal: ".",
    mmmm: _M("\u0A1C\u0A28\u0A35\u0A30\u0A40;\u0A5E\u0A30\u0A35\u0A30\u0A40;\u0A2E\u0A3E\u0A30\u0A1A;\u0A05\u0A2A\u0A4D\u0A30\u0A48\u0A32;\u0A2E\u0A08;\u0A1C\u0A42\u0A28;\u0A1C\u0A41\u0A32\u0A3E\u0A08;\u0A05\u0A17\u0A38\u0A24;\u0A38\u0A24\u0A70\u0A2C\u0A30;\u0A05\u0A15\u0A24\u0A42\u0A2C\u0A30;\u0A28\u0A35\u0A70\u0A2C\u0A30;\u0A26\u0A38\u0A70\u0A2C\u0A30"),
    dddd: _W("\u0A10\u0A24\u0A35\u0A3E\u0A30;\u0A38\u0A4B\u0A2E\u0A35\u0A3E\u0A30;\u0A2E\u0A70\u0A17\u0A32\u0A35\u0A3E\u0A30;\u0A2C\u0A41\u0A71\u0A27\u0A35\u0A3E\u0A30;\u0A35\u0A40\u0A30\u0A35\u0A3E\u0A30;\u0A36\u0A41\u0A71\u0A15\u0A30\u0A35\u0A3E\u0A30;\u0A36\u0A28\u0A3F\u0A71\u0A1A\u0A30\u0A35\u0A3E\u0A30"),
    ddd: _W("\u0A10\u0A24;\u0A38\u0A4B\u0A2E;\u0A2E\u0A70\u0A17\u0A32;\u0A2C\u0A41\u0A71\u0A27;\u0A35\u0A40\u0A30;\u0A36\u0A41\u0A15\u0A30;\u0A36\u0A28\u0A3F\u0A71\u0A1A\u0A30"),
    ampm: ["\u0A38\u0A35\u0A47\u0A30", "\u0A36\u0A3E\u0A2E"],
    currency: "\u20B9",
    format: xf({
      d: 1,
      i: 1,
      y: 1,
      f: 2,
      o: 1,
      k: "-",
      b: ":",
      s: 1
    }),
    sysdate: "dd mmmm yyyy dddd",
    systime: "AM/PM hh:mm:ss"
  }), "pa");
  addLocale({
    group: ".",
    decimal: ",",
    mmmm: _M("ianuarie;februarie;martie;aprilie;mai;iunie;iulie;august;septem~;octom~;noiem~;decem~", "brie"),
    mmm: _M("ian;feb;mar;apr;mai;iun;iul;aug;sept;oct;nov;dec"),
    dddd: _W("duminic\u0103;luni;mar\u021Bi;miercuri;joi;vineri;s\xE2mb\u0103t\u0103"),
    ddd: _W("dum;lun;mar;mie;joi;vin;s\xE2m"),
    ampm: _B("a.m.;p.m."),
    currency: "lei",
    format: xf(fp1),
    sysdate: "dddd, d mmmm yyyy",
    systime: "hh:mm:ss"
  }, "ro");
  addLocale(xm({
    group: ".",
    decimal: ",",
    mmmm: _M("januar;februar;marec;april;maj;junij;julij;avgust;september;oktober;november;december"),
    dddd: _W("nedelja;ponedeljek;torek;sreda;\u010Detrtek;petek;sobota"),
    ampm: _B("dop.;pop."),
    currency: "\u20AC",
    format: xf({
      d: 0,
      k: ".",
      l: "."
    }),
    sysdate: "dddd, d. mmmm yyyy",
    systime: "hh:mm:ss"
  }, 3, 3), "sl");
  addLocale(xm({
    group: ".",
    decimal: ",",
    mmmm: _M("januar;februar;mart;april;maj;jun;jul;avgust;septembar;oktobar;novembar;decembar"),
    dddd: _W("nedelja;ponedeljak;utorak;sreda;\u010Detvrtak;petak;subota"),
    currency: "RSD",
    format: xf({
      d: 0,
      m: 0,
      k: ".",
      l: "."
    }),
    sysdate: "dddd, d. mmmm yyyy.",
    systime: "hh:mm:ss"
  }, 3, 3), "sr");
  addLocale(xm({
    group: ",",
    decimal: ".",
    ampm: ["\u0B95\u0BBE\u0BB2\u0BC8", "\u0BAE\u0BBE\u0BB2\u0BC8"],
    mmmm: _M("\u0B9C\u0BA9\u0BB5\u0BB0\u0BBF;\u0BAA\u0BBF\u0BAA\u0BCD\u0BB0\u0BB5\u0BB0\u0BBF;\u0BAE\u0BBE\u0BB0\u0BCD\u0B9A\u0BCD;\u0B8F\u0BAA\u0BCD\u0BB0\u0BB2\u0BCD;\u0BAE\u0BC7;\u0B9C\u0BC2\u0BA9\u0BCD;\u0B9C\u0BC2\u0BB2\u0BC8;\u0B86\u0B95\u0BB8\u0BCD\u0B9F\u0BCD;\u0B9A\u0BC6\u0BAA\u0BCD\u0B9F\u0BAE\u0BCD\u0BAA\u0BB0\u0BCD;\u0B85\u0B95\u0BCD\u0B9F\u0BCB\u0BAA\u0BB0\u0BCD;\u0BA8\u0BB5\u0BAE\u0BCD\u0BAA\u0BB0\u0BCD;\u0B9F\u0BBF\u0B9A\u0BAE\u0BCD\u0BAA\u0BB0\u0BCD"),
    dddd: _W("\u0B9E\u0BBE\u0BAF\u0BBF\u0BB1\u0BC1;\u0BA4\u0BBF\u0B99\u0BCD\u0B95\u0BB3\u0BCD;\u0B9A\u0BC6\u0BB5\u0BCD\u0BB5\u0BBE\u0BAF\u0BCD;\u0BAA\u0BC1\u0BA4\u0BA9\u0BCD;\u0BB5\u0BBF\u0BAF\u0BBE\u0BB4\u0BA9\u0BCD;\u0BB5\u0BC6\u0BB3\u0BCD\u0BB3\u0BBF;\u0B9A\u0BA9\u0BBF"),
    currency: "\u20B9",
    format: xf({
      d: 1,
      y: 0,
      f: 2,
      o: 1,
      k: "-",
      b: ":",
      s: 1
    }),
    sysdate: "dd mmmm yyyy",
    systime: "hh:mm:ss"
  }), "ta");
  addLocale({
    group: ",",
    decimal: ".",
    mmmm: _M("\u0C1C\u0C28\u0C35\u0C30\u0C3F;\u0C2B\u0C3F\u0C2C\u0C4D\u0C30\u0C35\u0C30\u0C3F;\u0C2E\u0C3E\u0C30\u0C4D\u0C1A\u0C3F;\u0C0F\u0C2A\u0C4D\u0C30\u0C3F\u0C32\u0C4D;\u0C2E\u0C47;\u0C1C\u0C42\u0C28\u0C4D;\u0C1C\u0C41\u0C32\u0C48;\u0C06\u0C17\u0C38\u0C4D\u0C1F\u0C41;\u0C38\u0C46\u0C2A\u0C4D\u0C1F\u0C46\u0C02\u0C2C\u0C30\u0C4D;\u0C05\u0C15\u0C4D\u0C1F\u0C4B\u0C2C\u0C30\u0C4D;\u0C28\u0C35\u0C02\u0C2C\u0C30\u0C4D;\u0C21\u0C3F\u0C38\u0C46\u0C02\u0C2C\u0C30\u0C4D"),
    mmm: _M("\u0C1C\u0C28;\u0C2B\u0C3F\u0C2C\u0C4D\u0C30;\u0C2E\u0C3E\u0C30\u0C4D\u0C1A\u0C3F;\u0C0F\u0C2A\u0C4D\u0C30\u0C3F;\u0C2E\u0C47;\u0C1C\u0C42\u0C28\u0C4D;\u0C1C\u0C41\u0C32\u0C48;\u0C06\u0C17;\u0C38\u0C46\u0C2A\u0C4D\u0C1F\u0C46\u0C02;\u0C05\u0C15\u0C4D\u0C1F\u0C4B;\u0C28\u0C35\u0C02;\u0C21\u0C3F\u0C38\u0C46\u0C02"),
    dddd: _W("\u0C06\u0C26\u0C3F\u0C35\u0C3E\u0C30\u0C02;\u0C38\u0C4B\u0C2E\u0C35\u0C3E\u0C30\u0C02;\u0C2E\u0C02\u0C17\u0C33\u0C35\u0C3E\u0C30\u0C02;\u0C2C\u0C41\u0C27\u0C35\u0C3E\u0C30\u0C02;\u0C17\u0C41\u0C30\u0C41\u0C35\u0C3E\u0C30\u0C02;\u0C36\u0C41\u0C15\u0C4D\u0C30\u0C35\u0C3E\u0C30\u0C02;\u0C36\u0C28\u0C3F\u0C35\u0C3E\u0C30\u0C02"),
    ddd: _W("\u0C06\u0C26\u0C3F;\u0C38\u0C4B\u0C2E;\u0C2E\u0C02\u0C17\u0C33;\u0C2C\u0C41\u0C27;\u0C17\u0C41\u0C30\u0C41;\u0C36\u0C41\u0C15\u0C4D\u0C30;\u0C36\u0C28\u0C3F"),
    currency: "\u20B9",
    format: xf({
      d: 1,
      h: 0,
      y: 0,
      f: 0,
      o: 1,
      k: "-",
      b: ":",
      s: 0
    }),
    sysdate: "d, mmmm yyyy, dddd",
    systime: "h:mm:ss AM/PM"
  }, "te");
  addLocale({
    decimal: ",",
    mmmm: _M("\u0441\u0456\u0447\u0435\u043D\u044C;\u043B\u044E\u0442\u0438\u0439;\u0431\u0435\u0440\u0435\u0437\u0435\u043D\u044C;\u043A\u0432\u0456\u0442\u0435\u043D\u044C;\u0442\u0440\u0430\u0432\u0435\u043D\u044C;\u0447\u0435\u0440\u0432\u0435\u043D\u044C;\u043B\u0438\u043F\u0435\u043D\u044C;\u0441\u0435\u0440\u043F\u0435\u043D\u044C;\u0432\u0435\u0440\u0435\u0441\u0435\u043D\u044C;\u0436\u043E\u0432\u0442\u0435\u043D\u044C;\u043B\u0438\u0441\u0442\u043E\u043F\u0430\u0434;\u0433\u0440\u0443\u0434\u0435\u043D\u044C"),
    mmm: _M("\u0421\u0456\u0447;\u041B\u044E\u0442;\u0411\u0435\u0440;\u041A\u0432\u0456;\u0422\u0440\u0430;\u0427\u0435\u0440;\u041B\u0438\u043F;\u0421\u0435\u0440;\u0412\u0435\u0440;\u0416\u043E\u0432;\u041B\u0438\u0441;\u0413\u0440\u0443"),
    dddd: _W("\u043D\u0435\u0434\u0456\u043B\u044F;\u043F\u043E\u043D\u0435\u0434\u0456\u043B\u043E\u043A;\u0432\u0456\u0432\u0442\u043E\u0440\u043E\u043A;\u0441\u0435\u0440\u0435\u0434\u0430;\u0447\u0435\u0442\u0432\u0435\u0440;\u043F'\u044F\u0442\u043D\u0438\u0446\u044F;\u0441\u0443\u0431\u043E\u0442\u0430"),
    ddd: _W("\u041D\u0434;\u041F\u043D;\u0412\u0442;\u0421\u0440;\u0427\u0442;\u041F\u0442;\u0421\u0431"),
    ampm: _B("\u0434\u043F;\u043F\u043F"),
    currency: "\u20B4",
    format: xf({
      h: 0,
      k: ".",
      l: "."
    }),
    sysdate: 'd mmmm yyyy "\u0440."',
    systime: "h:mm:ss"
  }, "uk");
  addLocale({
    group: ".",
    decimal: ",",
    mmmm: _M("~Gi\xEAng;~Hai;~Ba;~T\u01B0;~N\u0103m;~Sa\u0301u;~Ba\u0309y;~Ta\u0301m;~Chi\u0301n;~M\u01B0\u01A1\u0300i;~M\u01B0\u01A1\u0300i M\xF4\u0323t;~M\u01B0\u01A1\u0300i Hai", "Tha\u0301ng "),
    mmm: _M("~1;~2;~3;~4;~5;~6;~7;~8;~9;~10;~11;~12", "Thg"),
    dddd: _W("Chu\u0309 Nh\xE2\u0323t;~Hai;~Ba;~T\u01B0;~N\u0103m;~Sa\u0301u;~Ba\u0309y", "Th\u01B0\u0301 "),
    ddd: _W("CN;T2;T3;T4;T5;T6;T7"),
    ampm: _B("SA;CH"),
    currency: "\u20AB",
    format: xf({
      h: 0,
      d: 1
    }),
    sysdate: "dd mmmm yyyy",
    systime: "h:mm:ss AM/PM"
  }, "vi");
  addLocale(xm({
    group: "\u066C",
    decimal: "\u066B",
    ampm: _B("\u0635;\u0645"),
    percent: "\u066A",
    mmmm: _M("\u064A\u0646\u0627\u064A\u0631;\u0641\u0628\u0631\u0627\u064A\u0631;\u0645\u0627\u0631\u0633;\u0623\u0628\u0631\u064A\u0644;\u0645\u0627\u064A\u0648;\u064A\u0648\u0646\u064A\u0648;\u064A\u0648\u0644\u064A\u0648;\u0623\u063A\u0633\u0637\u0633;\u0633\u0628\u062A\u0645\u0628\u0631;\u0623\u0643\u062A\u0648\u0628\u0631;\u0646\u0648\u0641\u0645\u0628\u0631;\u062F\u064A\u0633\u0645\u0628\u0631"),
    dddd: _W("\u0627\u0644\u0623\u062D\u062F;\u0627\u0644\u0625\u062B\u0646\u064A\u0646;\u0627\u0644\u062B\u0644\u0627\u062B\u0627\u0621;\u0627\u0644\u0623\u0631\u0628\u0639\u0627\u0621;\u0627\u0644\u062E\u0645\u064A\u0633;\u0627\u0644\u062C\u0645\u0639\u0629;\u0627\u0644\u0633\u0628\u062A"),
    mmmm6: _M("\u0631\u0645\u0636\u0627\u0646;\u0634\u0648\u0627\u0644;\u0630\u0648 \u0627\u0644\u0642\u0639\u062F\u0629;\u0630\u0648 \u0627\u0644\u062D\u062C\u0629;\u0645\u062D\u0631\u0645;\u0631\u0628\u064A\u0639 \u0627\u0644\u0623\u0648\u0644;\u0631\u0628\u064A\u0639 \u0627\u0644\u0622\u062E\u0631\u0629;\u062C\u0645\u0627\u062F\u0649 \u0627\u0644\u0623\u0648\u0644\u0649;\u062C\u0645\u0627\u062F\u0649 \u0627\u0644\u0622\u062E\u0631\u0629;\u0631\u062C\u0628;\u0634\u0639\u0628\u0627\u0646;\u0631\u0645\u0636\u0627\u0646"),
    color: "\u0627\u0644\u0644\u0648\u0646",
    colors: {
      \u0623\u0633\u0648\u062F: C_BLACK,
      \u0623\u0628\u064A\u0636: C_WHITE,
      \u0623\u062D\u0645\u0631: C_RED,
      \u0623\u062E\u0636\u0631: C_GREEN,
      \u0623\u0632\u0631\u0642: C_BLUE,
      \u0623\u0635\u0641\u0631: C_YELLOW,
      \u0645\u0627\u062C\u0646\u062A\u0627: C_MAGENTA,
      \u0633\u0645\u0627\u0648\u064A: C_CYAN
    },
    currency: "\u20C1",
    format: xf({
      f: 2,
      i: 1,
      y: 1,
      s: 1
    }),
    sysdate: "dd/mmmm/yyyy",
    systime: "hh:mm:ss AM/PM"
  }, 0, 0), "ar");
  addLocale({
    group: ",",
    decimal: ".",
    ampm: ["AM", "PM"],
    mmmm: _M("\u099C\u09BE\u09A8\u09C1\u09AF\u09BC\u09BE\u09B0\u09C0;\u09AB\u09C7\u09AC\u09CD\u09B0\u09C1\u09AF\u09BC\u09BE\u09B0\u09C0;\u09AE\u09BE\u09B0\u09CD\u099A;\u098F\u09AA\u09CD\u09B0\u09BF\u09B2;\u09AE\u09C7;\u099C\u09C1\u09A8;\u099C\u09C1\u09B2\u09BE\u0987;\u0986\u0997\u09B8\u09CD\u099F;\u09B8\u09C7\u09AA\u09CD\u099F\u09C7\u09AE\u09CD\u09AC\u09B0;\u0985\u0995\u09CD\u099F\u09CB\u09AC\u09B0;\u09A8\u09AD\u09C7\u09AE\u09CD\u09AC\u09B0;\u09A1\u09BF\u09B8\u09C7\u09AE\u09CD\u09AC\u09B0"),
    mmm: _M("\u099C\u09BE\u09A8\u09C1;\u09AB\u09C7\u09AC\u09CD\u09B0\u09C1;\u09AE\u09BE\u09B0\u09CD\u099A;\u098F\u09AA\u09CD\u09B0\u09BF\u09B2;\u09AE\u09C7;\u099C\u09C1\u09A8;\u099C\u09C1\u09B2\u09BE\u0987;\u0986\u0997;\u09B8\u09C7\u09AA\u09CD\u099F\u09C7;\u0985\u0995\u09CD\u099F\u09CB;\u09A8\u09AD\u09C7;\u09A1\u09BF\u09B8\u09C7"),
    dddd: _W("\u09B0\u09AC\u09BF\u09AC\u09BE\u09B0;\u09B8\u09CB\u09AE\u09AC\u09BE\u09B0;\u09AE\u0999\u09CD\u0997\u09B2\u09AC\u09BE\u09B0;\u09AC\u09C1\u09A7\u09AC\u09BE\u09B0;\u09AC\u09C3\u09B9\u09B8\u09CD\u09AA\u09A4\u09BF\u09AC\u09BE\u09B0;\u09B6\u09C1\u0995\u09CD\u09B0\u09AC\u09BE\u09B0;\u09B6\u09A8\u09BF\u09AC\u09BE\u09B0"),
    ddd: _W("\u09B0\u09AC\u09BF.;\u09B8\u09CB\u09AE.;\u09AE\u0999\u09CD\u0997\u09B2.;\u09AC\u09C1\u09A7.;\u09AC\u09C3\u09B9\u09B8\u09CD\u09AA\u09A4\u09BF.;\u09B6\u09C1\u0995\u09CD\u09B0.;\u09B6\u09A8\u09BF."),
    currency: "\u20B9",
    format: xf({
      f: 2,
      y: 1,
      k: "-",
      b: ".",
      s: 1
    }),
    sysdate: "dd mmmm yyyy",
    systime: "hh.mm.ss"
  }, "bn");
  addLocale({
    group: ",",
    decimal: ".",
    mmmm: _M("\u091C\u0928\u0935\u0930\u0940;\u092B\u0930\u0935\u0930\u0940;\u092E\u093E\u0930\u094D\u091A;\u0905\u092A\u094D\u0930\u0948\u0932;\u092E\u0908;\u091C\u0942\u0928;\u091C\u0941\u0932\u093E\u0908;\u0905\u0917\u0938\u094D\u0924;\u0938\u093F\u0924\u092E\u094D\u092C\u0930;\u0905\u0915\u094D\u0924\u0942\u092C\u0930;\u0928\u0935\u092E\u094D\u092C\u0930;\u0926\u093F\u0938\u092E\u094D\u092C\u0930"),
    mmm: _M("\u091C\u0928\u0935\u0930\u0940;\u092B\u0930\u0935\u0930\u0940;\u092E\u093E\u0930\u094D\u091A;\u0905\u092A\u094D\u0930\u0948\u0932;\u092E\u0908;\u091C\u0942\u0928;\u091C\u0941\u0932\u093E\u0908;\u0905\u0917\u0938\u094D\u0924;\u0938\u093F\u0924\u092E\u094D\u092C\u0930;\u0905\u0915\u094D\u0924\u0942\u092C\u0930;\u0928\u0935\u092E\u094D\u092C\u0930;\u0926\u093F\u0938\u092E\u094D\u092C\u0930"),
    dddd: _W("\u0930\u0935\u093F\u0935\u093E\u0930;\u0938\u094B\u092E\u0935\u093E\u0930;\u092E\u0902\u0917\u0932\u0935\u093E\u0930;\u092C\u0941\u0927\u0935\u093E\u0930;\u0917\u0941\u0930\u0941\u0935\u093E\u0930;\u0936\u0941\u0915\u094D\u0930\u0935\u093E\u0930;\u0936\u0928\u093F\u0935\u093E\u0930"),
    ddd: _W("\u0930\u0935\u093F.;\u0938\u094B\u092E.;\u092E\u0902\u0917\u0932.;\u092C\u0941\u0927.;\u0917\u0941\u0930\u0941.;\u0936\u0941\u0915\u094D\u0930.;\u0936\u0928\u093F."),
    ampm: ["\u092A\u0942\u0930\u094D\u0935\u093E\u0939\u094D\u0928", "\u0905\u092A\u0930\u093E\u0939\u094D\u0928"],
    currency: "\u20B9",
    format: xf(fp4),
    sysdate: "dd mmmm yyyy",
    systime: "hh:mm:ss"
  }, "hi");
}
var reEsc = (s) => s.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
var reCurrencySymbol = new RegExp("^[" + reEsc(currencySymbols.join("")) + "]");
function getTokenHandlers(l10n) {
  const handlers = [];
  handlers.push([
    TOKEN_GENERAL,
    /^General/i,
    0
  ]);
  if (l10n.general && l10n.general !== "General") handlers.push([
    TOKEN_GENERAL,
    new RegExp(`^${reEsc(l10n.general)}`, "i"),
    0
  ]);
  if (l10n.colors) handlers.push([
    TOKEN_COLOR,
    new RegExp(`^\\[(${Object.keys(l10n.colors).map(reEsc).join("|")})\\]`, "i"),
    1
  ]);
  if (l10n.color) handlers.push([
    TOKEN_COLOR,
    new RegExp(`^\\[(${reEsc(l10n.color)}\\s*\\d+)\\]`, "i"),
    1
  ]);
  let reDatetime;
  let reDuration;
  if (l10n.opcodes) {
    const dy = reEsc(l10n.opcodes.dy ?? "y");
    const dm = reEsc(l10n.opcodes.dm ?? "m");
    const dd = reEsc(l10n.opcodes.dd ?? "d");
    const th = reEsc(l10n.opcodes.th ?? "h");
    const tm = reEsc(l10n.opcodes.tm ?? "m");
    const ts = reEsc(l10n.opcodes.ts ?? "s");
    const wd = reEsc(l10n.opcodes.wd ?? "a");
    const en = reEsc(l10n.opcodes.en ?? "g");
    const ops = `[${dy + dy.toUpperCase()}]+|[${dm + dm.toUpperCase()}]+|[${dd + dd.toUpperCase()}]+|[${th + th.toUpperCase()}]+|[${tm + tm.toUpperCase()}]+|[${ts + ts.toUpperCase()}]+|[${wd + wd.toUpperCase()}]{3,}|[${en + en.toUpperCase()}]+|[bB]+|e+`;
    reDatetime = new RegExp(`^(?:${ops})`);
    reDuration = new RegExp(`^(?:\\[(${reEsc(th)}+|${reEsc(tm)}+|${reEsc(ts)}+)\\]+)`, "i");
  } else {
    reDatetime = /^(?:[hH]+|[mM]+|[sS]+|[yY]+|[bB]+|[dD]+|[gG]+|[aA]{3,}|e+)/;
    reDuration = /^(?:\[(h+|m+|s+)\])/i;
  }
  if (l10n.currency.length > 1 || !currencySymbols.includes(l10n.currency)) handlers.push([
    TOKEN_CURRENCY,
    new RegExp(`^(?:${reEsc(l10n.currency)})`),
    0
  ]);
  handlers.push([
    TOKEN_HASH,
    /^#/,
    0
  ], [
    TOKEN_ZERO,
    /^0/,
    0
  ], [
    TOKEN_QMARK,
    /^\?/,
    0
  ], [
    TOKEN_SLASH,
    /^\//,
    0
  ], [
    TOKEN_BREAK,
    /^;/,
    0
  ], [
    TOKEN_TEXT,
    /^@/,
    0
  ], [
    TOKEN_PLUS,
    /^\+/,
    0
  ], [
    TOKEN_MINUS,
    /^-/,
    0
  ], [
    TOKEN_POINT,
    /^\./,
    0
  ], [
    TOKEN_SPACE,
    /^ /,
    0
  ], [
    TOKEN_PERCENT,
    /^%/,
    0
  ], [
    TOKEN_AMPM,
    /^(?:AM\/PM|am\/pm|A\/P)/,
    0
  ], [
    TOKEN_CURRENCY,
    reCurrencySymbol,
    0
  ], [
    TOKEN_DIGIT,
    /^[1-9]/,
    0
  ], [
    TOKEN_CALENDAR,
    /^(?:B[12])/i,
    0
  ], [
    TOKEN_ERROR,
    /^B$/,
    0
  ], [
    TOKEN_DATETIME,
    reDatetime,
    0
  ], [
    TOKEN_DURATION,
    reDuration,
    1
  ], [
    TOKEN_CONDITION,
    /^\[((?:<[=>]?|>=?|=)\s*(?:-?[.\d]+))\]/,
    1
  ], [
    TOKEN_DBNUM,
    /^\[(DBNum[0-4]?\d)\]/i,
    1
  ], [
    TOKEN_NATNUM,
    /^\[(NatNum[0-4]?\d)\]/i,
    1
  ], [
    TOKEN_LOCALE,
    /^\[\$([^\]]*)\]/,
    1
  ], [
    TOKEN_COLOR,
    /^\[(black|blue|cyan|green|magenta|red|white|yellow|color\s*\d+)\]/i,
    1
  ], [
    TOKEN_MODIFIER,
    /^\[([^\]])\]/,
    1
  ], [
    TOKEN_ESCAPED,
    /^\\(.)/,
    1
  ], [
    TOKEN_STRING,
    /^"([^"]*?)"/,
    1
  ], [
    TOKEN_SKIP,
    /^_(\\.|.)/,
    1
  ], [
    "EXP",
    /^[Ee]([+-])/,
    1
  ], [
    TOKEN_FILL,
    /^\*(\\.|.)/,
    1
  ], [
    TOKEN_PAREN,
    /^[()]/,
    0
  ], [
    TOKEN_ERROR,
    /^[EÈÉÊËèéêëĒēĔĕĖėĘęĚěȄȅȆȇȨȩNnÑñŃńŅņŇňǸǹ["*/\\_]/,
    0
  ], [
    TOKEN_CHAR,
    /^./,
    0
  ]);
  return handlers;
}
var CODE_QMRK = 63;
var CODE_HASH = 35;
var CODE_ZERO = 48;
var CODE_NINE = 57;
var isNumOp$2 = (char) => {
  const c = (char || "\0").charCodeAt(0);
  return c === CODE_QMRK || c === CODE_HASH || c >= CODE_ZERO && c <= CODE_NINE;
};
function lexer(pattern, handlers) {
  let i = 0;
  const tokens = [];
  const unresolvedCommas = [];
  while (i < pattern.length) {
    const curr = pattern.slice(i);
    let step = 0;
    const mComma = /^(,+)(.)?/.exec(curr);
    if (mComma) {
      const raw = mComma[1];
      step = raw.length;
      const lookBehind = pattern[i - 1] || "";
      let maybeGROUP = false;
      let maybeSCALE = false;
      if (isNumOp$2(lookBehind)) {
        maybeGROUP = true;
        maybeSCALE = true;
      } else if (lookBehind === ".") maybeSCALE = true;
      const lookAhead = mComma[2] || "";
      if (maybeGROUP && (!lookAhead || lookAhead === ";")) maybeGROUP = false;
      if (maybeSCALE && isNumOp$2(lookAhead)) maybeSCALE = false;
      if (maybeGROUP && !maybeSCALE) tokens.push({
        type: TOKEN_GROUP,
        value: ",",
        raw
      });
      else if (!maybeGROUP && maybeSCALE) tokens.push({
        type: TOKEN_SCALE,
        value: ",",
        raw
      });
      else if (maybeGROUP && maybeSCALE) {
        const t = {
          type: TOKEN_SCALE,
          value: ",",
          raw
        };
        tokens.push(t);
        unresolvedCommas.push(t);
      } else tokens.push({
        type: TOKEN_COMMA,
        value: ",",
        raw
      });
    } else {
      let token;
      for (const [type, expr, group] of handlers) {
        const m = expr.exec(curr);
        if (m) {
          token = {
            type,
            value: m[group || 0],
            raw: m[0]
          };
          tokens.push(token);
          step = m[0].length;
          break;
        }
      }
      if (unresolvedCommas.length && token?.raw === ";") unresolvedCommas.length = 0;
      if (token && unresolvedCommas.length && isNumOp$2(token.raw)) {
        unresolvedCommas.forEach((d) => d.type = TOKEN_GROUP);
        unresolvedCommas.length = 0;
      }
    }
    if (!step) {
      const raw = curr[0];
      step = 1;
      tokens.push({
        type: TOKEN_CHAR,
        value: raw,
        raw
      });
    }
    i += step;
  }
  return tokens;
}
function tokenize(pattern) {
  return lexer(pattern, getTokenHandlers(defaultLocale));
}
var re_locale = /^([a-z\d]+)(?:[_-]([a-z\d]+))?(?:\.([a-z\d]+))?(?:@([a-z\d]+))?$/i;
var locales = {};
var baseLocaleData = {
  group: "\xA0",
  decimal: ".",
  positive: "+",
  negative: "-",
  percent: "%",
  exponent: "E",
  nan: "NaN",
  infinity: "\u221E",
  ampm: ["AM", "PM"],
  mmmm6: [
    "Muharram",
    "Safar",
    "Rabi\u02BB I",
    "Rabi\u02BB II",
    "Jumada I",
    "Jumada II",
    "Rajab",
    "Sha\u02BBban",
    "Ramadan",
    "Shawwal",
    "Dhu\u02BBl-Qi\u02BBdah",
    "Dhu\u02BBl-Hijjah"
  ],
  mmm6: [
    "Muh.",
    "Saf.",
    "Rab. I",
    "Rab. II",
    "Jum. I",
    "Jum. II",
    "Raj.",
    "Sha.",
    "Ram.",
    "Shaw.",
    "Dhu\u02BBl-Q.",
    "Dhu\u02BBl-H."
  ],
  mmmm: [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December"
  ],
  mmm: [
    "Jan",
    "Feb",
    "Mar",
    "Apr",
    "May",
    "Jun",
    "Jul",
    "Aug",
    "Sep",
    "Oct",
    "Nov",
    "Dec"
  ],
  dddd: [
    "Sunday",
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday"
  ],
  ddd: [
    "Sun",
    "Mon",
    "Tue",
    "Wed",
    "Thu",
    "Fri",
    "Sat"
  ],
  bool: ["TRUE", "FALSE"],
  general: "General",
  currency: "$",
  sysdate: "dddd, mmmm d, yyyy",
  systime: "h:mm:ss AM/PM",
  color: "Color",
  colors: {
    black: "Black",
    white: "White",
    red: "Red",
    green: "Green",
    blue: "Blue",
    yellow: "Yellow",
    magenta: "Magenta",
    cyan: "Cyan"
  },
  format: {
    minus: true,
    dateOrder: 1,
    currencyPos: 2,
    monthFirst: true,
    padMm: true,
    padDd: true,
    padHh: true
  }
};
function parseLocale(locale) {
  const lm = re_locale.exec(locale);
  if (!lm) throw new SyntaxError(`Invalid locale: ${locale}`);
  return {
    lang: lm[1] + (lm[2] ? "-" + lm[2] : ""),
    language: lm[1],
    territory: lm[2] || ""
  };
}
function resolveLocale(l4e) {
  if (typeof l4e === "number") return codeToLocale[l4e & 65535] || void 0;
  const wincode = parseInt(l4e, 16);
  if (isFinite(wincode) && codeToLocale[wincode & 65535]) return codeToLocale[wincode & 65535] || void 0;
  if (re_locale.test(l4e)) return l4e;
}
function getLocale(locale) {
  let obj;
  if (locale) {
    const tag = resolveLocale(locale);
    if (tag) {
      const c = parseLocale(tag);
      obj = locales[c.lang] || locales[c.language] || void 0;
    }
  }
  return obj;
}
function isMonthFirst(sysdate) {
  const t = lexer(sysdate || "", getTokenHandlers(baseLocaleData));
  const monthIndex = t.findIndex((tok) => tok.type === "DATETIME" && /^m/i.test(tok.value));
  const dayIndex = t.findIndex((tok) => tok.type === "DATETIME" && /^dd?$/i.test(tok.value));
  return monthIndex >= 0 && dayIndex >= 0 && monthIndex < dayIndex;
}
function createLocale(data) {
  const sysdate = data.sysdate ?? baseLocaleData.sysdate;
  return {
    ...baseLocaleData,
    ...data,
    opcodes: {
      ...baseLocaleData.opcodes,
      ...data.opcodes
    },
    format: {
      ...baseLocaleData.format,
      ...data.format,
      monthFirst: data.format?.monthFirst ?? isMonthFirst(sysdate)
    }
  };
}
function addLocale(localeSettings, l4e) {
  const c = typeof l4e === "object" ? l4e : parseLocale(l4e);
  locales[c.lang] = createLocale(localeSettings);
  if (c.language !== c.lang && !locales[c.language]) locales[c.language] = createLocale(localeSettings);
  return locales[c.lang];
}
initLocales();
var defaultLocale = getLocale("en");
if (!defaultLocale) throw new Error("numfmt default locale is missing!");
var defaultOptions = {
  overflow: "######",
  dateErrorThrows: false,
  dateErrorNumber: true,
  bigintErrorNumber: false,
  dateSpanLarge: true,
  leap1900: true,
  nbsp: false,
  throws: true,
  invalid: "######",
  locale: "",
  ignoreTimezone: false,
  grouping: [3, 3],
  indexColors: true,
  skipChar: "",
  fillChar: ""
};
var POW10 = [];
for (let i = 0; i <= 22; i++) POW10[i] = 10 ** i;
var CHAR_0$1 = 48;
var SPLIT = 134217729;
function pow10(n) {
  return n >= 0 && n <= 22 ? POW10[n] : 10 ** n;
}
function scale15(a, e) {
  const n = 14 - e;
  if (n >= 0 && n <= 22) {
    const b = POW10[n];
    const p = a * b;
    let t = SPLIT * a;
    const ah = t - (t - a);
    const al = a - ah;
    t = SPLIT * b;
    const bh = t - (t - b);
    const bl = b - bh;
    const err = ah * bh - p + ah * bl + al * bh + al * bl;
    const fl = Math.floor(p);
    return p - fl - 0.5 > -err ? fl + 1 : fl;
  }
  if (n < 0 && n >= -22) {
    const u = POW10[-n];
    const r = a % u;
    const q = Math.round((a - r) / u);
    return r > u / 2 ? q + 1 : q;
  }
  return NaN;
}
function fromExponential(s) {
  const ePos = s.indexOf("e");
  const e = +s.slice(ePos + 1);
  const digits = s.charAt(0) + s.slice(2, ePos);
  if (digits.length <= 15) return [+digits * POW10[15 - digits.length], e];
  let N = +digits.slice(0, 15);
  const next = digits.charCodeAt(15);
  if (next > 53 || next === 53 && /[1-9]/.test(digits.slice(16))) N++;
  return N >= 1e15 ? [N / 10, e + 1] : [N, e];
}
function toDec15(a) {
  if (a < 22250738585072014e-324) return fromExponential(a.toExponential());
  let e = Math.floor(Math.log10(a));
  if (a < pow10(e)) e--;
  else if (a >= pow10(e + 1)) e++;
  let N = scale15(a, e);
  if (N >= 1e15) {
    e++;
    N = scale15(a, e);
  } else if (N < 1e14) {
    e--;
    N = scale15(a, e);
  }
  if (N !== N) return fromExponential(a.toExponential(14));
  if (N >= 1e15) return [N / 10, e + 1];
  return [N, e];
}
function fromDec(q, k) {
  if (k >= 0 && k <= 22) return q * POW10[k];
  if (k < 0 && k >= -22) return q / POW10[-k];
  return +(q + "e" + k);
}
function roundDigits(N, keep) {
  if (keep >= 15) return N;
  const u = pow10(15 - keep);
  const q = Math.floor(N / u);
  return (N - q * u) * 2 >= u ? q + 1 : q;
}
function roundPlaces(a, places) {
  if (!a) return [0, 0];
  if (places >= 0 && a < 1e15 && Number.isInteger(a)) return [a, 0];
  const [N, e] = toDec15(a);
  const keep = e + 1 + places;
  return keep >= 15 ? [N, e - 14] : [roundDigits(N, keep), -places];
}
function roundSignificand(a, places, intMax, hasInt) {
  if (!a) return [
    0,
    0,
    0
  ];
  let [N, e] = toDec15(a);
  for (; ; ) {
    let exp = intMax > 1 ? Math.floor(e / intMax) * intMax : e;
    if (!hasInt) exp++;
    const keep = e - exp + 1 + places;
    if (keep >= 15) return [
      N,
      e - 14 - exp,
      exp
    ];
    const q = roundDigits(N, keep);
    if (keep < 0 || q < pow10(keep)) return [
      q,
      -places,
      exp
    ];
    N = 1e14;
    e++;
  }
}
function decToText(q, k) {
  if (!q) return ["", ""];
  const s = String(q);
  if (k >= 0) return [k ? s + "0".repeat(k) : s, ""];
  const p = s.length + k;
  let end = s.length;
  while (end > 0 && s.charCodeAt(end - 1) === CHAR_0$1) end--;
  return [p > 0 ? s.slice(0, p) : "", end > p ? (p >= 0 ? "" : "0".repeat(-p)) + s.slice(Math.max(p, 0), end) : ""];
}
function roundBinary(number, places = 0) {
  if (number < 0) return -roundBinary(-number, places);
  if (places) {
    const p = 10 ** places || 1;
    return Math.round(number * p) / p;
  }
  return Math.round(number);
}
function round(number, places = 0) {
  if (typeof number !== "number") return NaN;
  if (number < 0) return -round(-number, places);
  if (!number || !isFinite(number)) return number;
  return fromDec(...roundPlaces(number, places));
}
var PRECISION = 1e-13;
function dec2frac(number, numeratorMaxDigits = 2, denominatorMaxDigits = 2) {
  const sign = number < 0 ? -1 : 1;
  const maxdigits_n = 10 ** (numeratorMaxDigits || 2);
  const maxdigits_d = 10 ** (denominatorMaxDigits || 2);
  let z = Math.abs(number);
  let last_d = 0;
  let last_n = 0;
  let curr_n = 0;
  let curr_d = 1;
  let tmp;
  let r;
  number = z;
  if (number % 1 === 0) r = [number * sign, 1];
  else if (number < 1e-19) r = [sign, 1e19];
  else if (number > 1e19) r = [1e19 * sign, 1];
  else {
    curr_n = Math.floor(number);
    do {
      z = 1 / (z - Math.floor(z));
      tmp = curr_d;
      curr_d = curr_d * Math.floor(z) + last_d;
      last_d = tmp;
      last_n = curr_n;
      curr_n = Math.floor(number * curr_d + 0.5);
      if (curr_n >= maxdigits_n || curr_d >= maxdigits_d) return [sign * last_n, last_d];
    } while (Math.abs(number - curr_n / curr_d) >= PRECISION && z !== Math.floor(z));
    r = [sign * curr_n, curr_d];
  }
  return r;
}
var floor$1 = Math.floor;
function toYMD_1900(ord, leap1900 = true) {
  if (leap1900 && ord >= 0) {
    if (ord === 0) return [
      1900,
      1,
      0
    ];
    if (ord === 60) return [
      1900,
      2,
      29
    ];
    if (ord < 60) return [
      1900,
      ord < 32 ? 1 : 2,
      (ord - 1) % 31 + 1
    ];
  }
  let l = ord + 68569 + 2415019;
  const n = floor$1(4 * l / 146097);
  l = l - floor$1((146097 * n + 3) / 4);
  const i = floor$1(4e3 * (l + 1) / 1461001);
  l = l - floor$1(1461 * i / 4) + 31;
  const j = floor$1(80 * l / 2447);
  const nDay = l - floor$1(2447 * j / 80);
  l = floor$1(j / 11);
  const nMonth = j + 2 - 12 * l;
  return [
    100 * (n - 49) + i + l | 0,
    nMonth | 0,
    nDay | 0
  ];
}
function toYMD_1904(ord) {
  return toYMD_1900(ord + 1462);
}
function toYMD_1317(ord) {
  if (ord === 60) throw new Error("#VALUE!");
  if (ord <= 1) return [
    1317,
    8,
    29
  ];
  if (ord < 60) return [
    1317,
    ord < 32 ? 9 : 10,
    1 + (ord - 2) % 30
  ];
  const y = 10631 / 30;
  const shift1 = 8.01 / 60;
  let z = ord + 466935;
  const cyc = floor$1(z / 10631);
  z = z - 10631 * cyc;
  const j = floor$1((z - shift1) / y);
  z = z - floor$1(j * y + shift1);
  const m = floor$1((z + 28.5001) / 29.5);
  if (m === 13) return [
    30 * cyc + j,
    12,
    30
  ];
  return [
    30 * cyc + j,
    m,
    z - floor$1(29.5001 * m - 29)
  ];
}
function toYMD(ord, system = 0, leap1900 = true) {
  const int = floor$1(ord);
  if (system === 6) return toYMD_1317(int);
  if (system === -1) return toYMD_1904(int);
  return toYMD_1900(int, leap1900);
}
var floor = Math.floor;
var DAYSIZE$1 = 86400;
function dateToSerial(date, options2) {
  let ts = void 0;
  if (Array.isArray(date)) {
    const [y, m, d, hh, mm, ss] = date;
    ts = Date.UTC(y, m == null ? 0 : m - 1, d ?? 1, hh || 0, mm || 0, ss || 0);
  } else if (date instanceof Date) {
    ts = date.valueOf();
    if (!options2?.ignoreTimezone) {
      const dt = /* @__PURE__ */ new Date();
      dt.setUTCFullYear(date.getFullYear(), date.getMonth(), date.getDate());
      dt.setUTCHours(date.getHours(), date.getMinutes(), date.getSeconds(), date.getMilliseconds());
      ts = dt.valueOf();
    }
  }
  if (ts != null && isFinite(ts)) {
    const days = floor(ts / 864e5);
    const msOfDay = ts - days * 864e5;
    return days - (days <= -25509 ? -25568 : -25569) + msOfDay / 864e5;
  }
}
function dateFromSerial(serialDate, options2) {
  let date = serialDate | 0;
  const t = DAYSIZE$1 * (serialDate - date);
  let time = floor(t);
  if (t - time > 0.9999) {
    time += 1;
    if (time === DAYSIZE$1) {
      time = 0;
      date += 1;
    }
  }
  const x = time < 0 ? DAYSIZE$1 + time : time;
  const [y, m, d] = toYMD(serialDate, 0, options2?.leap1900);
  return [
    y,
    m,
    d,
    floor(x / 60 / 60) % 60,
    floor(x / 60) % 60,
    floor(x) % 60
  ];
}
var LRUCache = class {
  maxSize;
  entries = /* @__PURE__ */ new Map();
  /**
  * @param maxSize The number of entries to keep before evicting the least recently used.
  */
  constructor(maxSize) {
    this.maxSize = maxSize;
  }
  get(key) {
    const value = this.entries.get(key);
    if (value !== void 0) {
      this.entries.delete(key);
      this.entries.set(key, value);
    }
    return value;
  }
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(key, value);
    if (this.entries.size > this.maxSize) this.entries.delete(this.entries.keys().next().value);
  }
  getOrSet(key, callback) {
    const value = this.entries.has(key) ? this.entries.get(key) : callback(key);
    this.set(key, value);
    return value;
  }
};
var okDateFormats = [
  "!d-m-y",
  "!d-m-Y",
  "!j-m-y",
  "!j-m-Y",
  "!d-n-y",
  "!d-n-Y",
  "!j-n-y",
  "!j-n-Y",
  "?m-d-y",
  "?m-d-Y",
  "?m-j-y",
  "?m-j-Y",
  "?n-d-y",
  "?n-d-Y",
  "?n-j-y",
  "?n-j-Y",
  "d-M-y",
  "d-M-Y",
  "j-M-y",
  "j-M-Y",
  "M-d-y",
  "M-d-Y",
  "M-j-y",
  "M-j-Y",
  "d-F-y",
  "d-F-Y",
  "F-d-y",
  "F-d-Y",
  "F-j-y",
  "F-j-Y",
  "j-F-y",
  "j-F-Y",
  "y-F-d",
  "y-F-j",
  "y-M-d",
  "y-M-j",
  "Y-F-d",
  "Y-F-j",
  "Y-M-d",
  "Y-m-d",
  "Y-M-j",
  "Y-m-j",
  "Y-n-d",
  "Y-n-j",
  "j-F",
  "j-M",
  "d-F",
  "d-M",
  "n-d",
  "n-j",
  "n-Y",
  "m-d",
  "m-j",
  "m-Y",
  "M-Y",
  "M-y",
  "F-y",
  "F-Y",
  "Y-M",
  "Y-n",
  "Y-m",
  "Y-F",
  "Y-M"
];
var dateTrieDM = {};
var dateTrieMD = {};
function packDate(f, node, allowType = 1) {
  if (f) {
    const char = f[0];
    const next = f.slice(1);
    if (char === "!") packDate(next, node, 4);
    else if (char === "?") packDate(next, node, 2);
    else {
      node[char] = node[char] || {};
      packDate(next, node[char], allowType);
    }
  } else node.$ = allowType;
}
function addFormatToTrie(fmt, trie) {
  packDate(fmt, trie);
  packDate(fmt + " x", trie);
  packDate(fmt + " l", trie);
  packDate(fmt + " l x", trie);
  packDate("l " + fmt, trie);
  packDate("l " + fmt + " x", trie);
  packDate(fmt + " D", trie);
  packDate(fmt + " D x", trie);
  packDate("D " + fmt, trie);
  packDate("D " + fmt + " x", trie);
}
okDateFormats.forEach((fmt) => {
  if (!fmt.startsWith("?")) addFormatToTrie(fmt, dateTrieDM);
  if (!fmt.startsWith("!")) addFormatToTrie(fmt, dateTrieMD);
});
var currentYear$1 = (/* @__PURE__ */ new Date()).getUTCFullYear();
var lookupsCache$1 = new LRUCache(10);
var currentYear = (/* @__PURE__ */ new Date()).getUTCFullYear();
var lookupsCache = new LRUCache(10);
function createPartition(tokens) {
  return {
    scale: 1,
    percent: false,
    text: false,
    parens: false,
    fractions: false,
    grouping: false,
    exponential: false,
    integer: false,
    locale: "",
    pattern: "",
    int_max: 0,
    frac_max: 0,
    frac_min: 0,
    man_p: "",
    num_p: "",
    num_min: 0,
    den_min: 0,
    den_max: 0,
    date: 0,
    tokensUsed: 0,
    date_eval: false,
    date_system: 1,
    sec_decimals: 0,
    general: false,
    clock: 24,
    int_min: 0,
    int_pattern: [],
    frac_pattern: [],
    man_pattern: [],
    den_pattern: [],
    num_pattern: [],
    tokens: tokens ?? [],
    den_p: "",
    int_p: "",
    denominator: 0,
    sysdate: false,
    systime: false
  };
}
function parseLocaleInstr(value) {
  let cal;
  let num = 0;
  let locale;
  let currency = "";
  const numStyle = /^([^-]*)-([0-9a-fA-F]{3,8})$/.exec(value);
  if (numStyle) {
    if (numStyle[1]) currency = numStyle[1];
    const code = parseInt(numStyle[2], 16);
    const c = code >> 24 & 255;
    if (c) num = c;
    const d = code >> 16 & 255;
    if (d) cal = d;
    const e = code & 65535;
    if (e === 63488) return { sysdate: true };
    else if (e === 62464) return { systime: true };
    else if (e && codeToLocale[e]) locale = codeToLocale[e];
  } else {
    const bcpStyle = /^([^-]*)-([a-z\d][a-z\d_.@-]*)?(?:,([a-f\d]{1,4}))?$/i.exec(value);
    if (bcpStyle) {
      let loc = bcpStyle[2];
      if (/^x-sysdate$/.test(loc)) return { sysdate: true };
      else if (/^x-systime$/.test(loc)) return { systime: true };
      else {
        if (bcpStyle[1]) currency = bcpStyle[1];
        if (loc) {
          if (/-x-gannen$/i.test(loc)) loc = loc.slice(0, -9);
          locale = resolveLocale(loc);
        }
        if (bcpStyle[3]) {
          const code = parseInt(bcpStyle[3], 16);
          const c = code >> 8 & 255;
          if (c) num = c;
          const d = code & 255;
          if (d) cal = d;
        }
      }
    } else if (!value.includes("-")) return { currency: value };
    else return { currency: value };
  }
  const out = {};
  if (cal) out.calendar = cal;
  if (num) out.numberStyle = num;
  if (locale) out.locale = locale;
  if (currency) out.currency = currency;
  return out;
}
function add(s, tokens) {
  if (typeof s === "string") tokens.push({
    type: TOKEN_STRING,
    value: s
  });
  else tokens.push(s);
}
var countNonHash = (s) => {
  let n = 0;
  for (let i = 0; i < s.length; i++) if (s.charCodeAt(i) !== 35) n++;
  return n;
};
function isNumOp(token, activePattern) {
  const type = token?.type;
  return type === "HASH" || type === "ZERO" || type === "QMARK" || type === "DIGIT" && activePattern === "DEN";
}
function parseFormatSection(inputTokens) {
  const outputTokens = [];
  const part = createPartition(outputTokens);
  let currentPattern = "INT";
  let lastNumberChunk;
  const dateChunks = [];
  let last;
  let haveLocale = false;
  let index = -1;
  let partOver = false;
  let patternSource = "";
  let haveSlash = false;
  let commaScales = 0;
  const getPattern = (p) => {
    if (p === "DEN") return part.den_pattern;
    if (p === "INT") return part.int_pattern;
    if (p === "FRAC") return part.frac_pattern;
    if (p === "MAN") return part.man_pattern;
    return [];
  };
  while (++index < inputTokens.length && !partOver) {
    const token = inputTokens[index];
    const type = token.type || "ERROR";
    patternSource += token.raw;
    if (type === "GENERAL") {
      part.general = true;
      add({ type }, outputTokens);
    } else if (isNumOp(token, currentPattern)) {
      const pt = getPattern(currentPattern);
      if (last && (isNumOp(last, currentPattern) || last.type === "GROUP")) {
        pt.push((pt.pop() || "") + token.value);
        if (lastNumberChunk && "num" in lastNumberChunk) lastNumberChunk.num += token.value;
      } else {
        pt.push(token.value);
        lastNumberChunk = {
          type: currentPattern,
          num: token.value
        };
        add(lastNumberChunk, outputTokens);
      }
    } else if (type === "PAREN") {
      if (token.value === "(") part.parens = true;
      add(token.value, outputTokens);
    } else if (type === "DIGIT") add(token.value, outputTokens);
    else if (type === "SLASH") {
      haveSlash = true;
      const pt = getPattern(currentPattern);
      if (pt.length) {
        if (!lastNumberChunk) throw new SyntaxError("Format pattern is missing a numerator");
        part.fractions = true;
        const xx = pt.pop();
        part.num_pattern.push(xx);
        lastNumberChunk.type = "NUM";
        currentPattern = "DEN";
        add({ type: "DIV" }, outputTokens);
      } else add(token.value, outputTokens);
    } else if (type === "COMMA") add(",", outputTokens);
    else if (type === "SCALE") {
      commaScales = token.raw.length;
      part.scale = part.percent ? 100 / 1e3 ** commaScales : 1e-3 ** commaScales;
    } else if (type === "GROUP") {
      if (currentPattern === "INT") part.grouping = true;
      if (currentPattern === "DEN") throw new SyntaxError("Cannot group denominator digits");
    } else if (type === "SPACE") add({ type }, outputTokens);
    else if (type === "BREAK") {
      partOver = true;
      break;
    } else if (type === "TEXT") {
      part.text = true;
      add({
        type,
        value: token.value
      }, outputTokens);
    } else if (type === "PLUS" || type === "MINUS") add({ type }, outputTokens);
    else if (type === "DURATION") {
      const tokenValue = token.value.toLowerCase();
      const startsWith = tokenValue[0];
      let bit;
      if (startsWith === "h") bit = {
        type: T_TYPE_HOUR_E,
        size: 16,
        pad: tokenValue.length
      };
      else if (startsWith === "m") bit = {
        type: T_TYPE_MIN_E,
        size: 32,
        pad: tokenValue.length
      };
      else bit = {
        type: T_TYPE_SEC_E,
        size: 64,
        pad: tokenValue.length
      };
      part.date = part.date | bit.size;
      dateChunks.push(bit);
      add(bit, outputTokens);
    } else if (part.date && type === "POINT" && inputTokens[index + 1]?.type === "ZERO") {
      let dec = 1;
      index++;
      let raw = "0";
      if (inputTokens[index + 1]?.type === "ZERO") {
        raw += "0";
        dec = 2;
        index++;
      }
      if (inputTokens[index + 1]?.type === "ZERO") {
        raw += "0";
        dec = 3;
        index++;
      }
      patternSource += raw;
      const size = [
        64,
        128,
        256,
        512
      ][dec];
      part.date = part.date | size;
      part.date_eval = true;
      part.sec_decimals = Math.max(part.sec_decimals, dec);
      add({
        type: T_TYPE_SUBSEC,
        size,
        decimals: dec
      }, outputTokens);
    } else if (type === "CALENDAR") {
      if (!haveLocale) {
        if (token.value === "B2" || token.value === "b2") part.date_system = 6;
        else part.date_system = 1;
      }
    } else if (type === "DATETIME") {
      let bit;
      const value = token.value.toLowerCase();
      const startsWith = value[0];
      if (value === "y" || value === "yy") bit = {
        type: T_TYPE_YEAR_S,
        size: 2
      };
      else if (startsWith === "y" || startsWith === "e") bit = {
        type: T_TYPE_YEAR,
        size: 2
      };
      else if (value === "b" || value === "bb") bit = {
        type: T_TYPE_B_YEAR_S,
        size: 2
      };
      else if (startsWith === "b") bit = {
        type: T_TYPE_B_YEAR,
        size: 2
      };
      else if (value === "d" || value === "dd") bit = {
        type: "DAY",
        size: 8,
        pad: value === "dd"
      };
      else if (value === "ddd" || value === "aaa") bit = {
        type: T_TYPE_WEEKDAY_S,
        size: 8
      };
      else if (startsWith === "d" || startsWith === "a") bit = {
        type: T_TYPE_WEEKDAY,
        size: 8
      };
      else if (startsWith === "h") bit = {
        type: T_TYPE_HOUR,
        size: 16,
        pad: value.length > 1
      };
      else if (startsWith === "m") {
        if (value.length === 3) bit = {
          type: T_TYPE_MNAME_S,
          size: 4
        };
        else if (value.length === 5) bit = {
          type: T_TYPE_MNAME_1,
          size: 4
        };
        else if (value.length >= 4) bit = {
          type: T_TYPE_MNAME,
          size: 4
        };
        const last_date_chunk = dateChunks[dateChunks.length - 1];
        if (!bit && last_date_chunk && !last_date_chunk.used && last_date_chunk.size & 80) {
          last_date_chunk.used = true;
          bit = {
            type: "MIN",
            size: 32,
            pad: value.length > 1
          };
        }
        if (!bit) bit = {
          type: T_TYPE_MON,
          size: 4,
          pad: value.length > 1,
          indeterminate: true
        };
      } else if (startsWith === "s") {
        bit = {
          type: "SEC",
          size: 64,
          pad: value.length > 1
        };
        const last_date_chunk = dateChunks[dateChunks.length - 1];
        if (last_date_chunk && last_date_chunk.size & 32) bit.used = true;
        else if (last_date_chunk && "indeterminate" in last_date_chunk) {
          delete last_date_chunk.indeterminate;
          last_date_chunk.size = 32;
          last_date_chunk.type = "MIN";
          bit.used = true;
        }
      } else if (startsWith === "g") {
      }
      if (bit) {
        part.date = part.date | bit.size;
        part.date_eval = true;
        dateChunks.push(bit);
        add(bit, outputTokens);
      }
    } else if (type === "AMPM") {
      part.clock = 12;
      part.date = part.date | 16;
      part.date_eval = true;
      add({
        type,
        short: token.value === "A/P"
      }, outputTokens);
    } else if (type === "ESCAPED") add({
      type: TOKEN_STRING,
      value: token.value,
      escaped: true
    }, outputTokens);
    else if (type === "STRING" || type === "CHAR") add(token.value, outputTokens);
    else if (type === "CONDITION") {
      const parts = /^(<[=>]?|>=?|=)\s*(-?[.\d]+)$/.exec(token.value);
      if (parts) part.condition = [parts[1], parseFloat(parts[2])];
      else throw new Error("Invalid condition: " + token.value);
    } else if (type === "LOCALE") {
      const props = parseLocaleInstr(token.value);
      if (props.currency) add({
        type: TOKEN_STRING,
        value: props.currency,
        escaped: true
      }, outputTokens);
      if (props.sysdate) part.sysdate = true;
      if (props.systime) part.systime = true;
      if (props.locale) part.locale = props.locale;
      if (props.calendar === 1 || props.calendar === 6) part.date_system = props.calendar;
      haveLocale = true;
    } else if (type === "COLOR") {
      let cm;
      const v = token.value.toLowerCase();
      if (cm = /^color\s*(\d+)$/i.exec(v)) part.color = parseInt(cm[1], 10);
      else part.color = v;
    } else if (type === "PERCENT") {
      part.scale = 100 / 1e3 ** commaScales;
      part.percent = true;
      add("%", outputTokens);
    } else if (type === "POINT") {
      add({
        type,
        value: token.value
      }, outputTokens);
      if (!part.date) {
        part.dec_fractions = true;
        currentPattern = T_TYPE_FRAC;
      }
    } else if (type === "EXP") {
      part.exponential = true;
      const plus = token.value.includes("+");
      part.exp_plus = plus;
      currentPattern = "MAN";
      add({
        type: "EXP",
        plus
      }, outputTokens);
    } else if (type === "SKIP") add({
      type,
      value: token.value
    }, outputTokens);
    else if (type === "FILL") add({
      type,
      value: token.value
    }, outputTokens);
    else if (type === "CURRENCY") add({
      type,
      value: token.value
    }, outputTokens);
    else if (type === "DBNUM") {
      const n = parseInt(token.value.slice(5));
      if (n < 1 || n > 4) throw new SyntaxError("Unknown modifier: " + token.value);
    } else if (type === "NATNUM") throw new SyntaxError("Unknown modifier: " + token.value);
    else if (type === "MODIFIER") throw new SyntaxError("Unknown modifier: " + token.value);
    else if (type === "ERROR") throw new SyntaxError(`Illegal character: ${patternSource}`);
    else throw new SyntaxError(`Unknown token ${type} in ${patternSource}`);
    last = token;
  }
  part.tokensUsed = index;
  part.pattern = patternSource;
  if (part.fractions && part.dec_fractions || part.grouping && !part.int_pattern.length || part.fractions && part.exponential || part.fractions && part.den_pattern.length * part.num_pattern.length === 0 || haveSlash && !part.fractions && !part.date || part.exponential && (part.int_pattern.length || part.frac_pattern.length) * part.man_pattern.length === 0) throw new SyntaxError(`Invalid pattern: ${patternSource}`);
  const intPattern = part.int_pattern.join("");
  const manPattern = part.man_pattern.join("");
  const fracPattern = part.frac_pattern.join("");
  part.int_max = intPattern.length;
  part.int_min = countNonHash(intPattern);
  let min = 0;
  for (let i = 0; i < intPattern.length; i++) {
    const ch = intPattern[intPattern.length - 1 - i];
    if (/^[0-9?]/.test(ch)) min = i + 1;
  }
  part.int_min = min;
  part.frac_max = fracPattern.length;
  part.frac_min = countNonHash(fracPattern);
  let num_pat = part.num_pattern.join("");
  let den_pat = part.den_pattern[0] || "";
  if (den_pat.includes("?") || num_pat.includes("?")) {
    den_pat = den_pat.replace(/\d/g, "?");
    den_pat = den_pat.replace(/#$/g, "?");
    part.num_min = countNonHash(num_pat);
    part.den_max = den_pat.length;
    part.den_min = countNonHash(den_pat);
    num_pat = num_pat.replace(/#$/g, "?");
  } else {
    part.num_min = countNonHash(num_pat);
    part.den_max = den_pat.length;
    part.den_min = countNonHash(den_pat);
  }
  part.int_p = intPattern;
  part.man_p = manPattern;
  part.num_p = num_pat;
  part.den_p = den_pat;
  if (part.den_pattern.length) part.denominator = parseInt(part.den_pattern.join("").replace(/\D/g, ""), 10);
  part.integer = !!intPattern.length;
  if (!part.integer && !part.exponential && fracPattern.length) {
    const pointIdx = part.tokens.findIndex((d) => d.type === TOKEN_POINT);
    part.tokens.splice(pointIdx, 0, {
      type: "INT",
      num: "#"
    });
    part.integer = true;
    part.int_pattern = ["#"];
    part.int_p = "#";
  }
  if (!part.tokens.length && /^\[(?!\$)/.test(part.pattern)) {
    part.general = true;
    add({ type: TOKEN_GENERAL }, outputTokens);
  }
  if (part.fractions) for (let i = 0; i < outputTokens.length - 1; i++) {
    const tok = outputTokens[i];
    if (tok.type !== "STRING" && tok.type !== "SPACE") continue;
    const nextType = outputTokens[i + 1].type;
    if (nextType === "NUM") tok.rule = "num+int";
    else if (nextType === "DIV") tok.rule = "num";
    else if (nextType === "DEN") tok.rule = "den";
  }
  if (part.grouping) {
    if (part.int_pattern.length > 1) part.grouping = false;
  }
  return part;
}
var maybeAddMinus = (part) => {
  const [op, val] = part.condition ?? ["", 0];
  if (!(val < 0 && (op === "<" || op === "<=" || op === "=") || val === 0 && op === "<")) part.tokens.unshift({
    type: TOKEN_MINUS,
    volatile: true
  });
};
var clonePart = (part, prefixToken) => {
  const r = {};
  for (const key in part) {
    const val = part[key];
    r[key] = Array.isArray(val) ? [...val] : val;
  }
  if (prefixToken && r.tokens) r.tokens.unshift(prefixToken);
  r.generated = true;
  return r;
};
function parsePattern(pattern) {
  const partitions = [];
  let conditional = false;
  let l10n_override;
  let text_partition = null;
  let more = 0;
  let part;
  let i = 0;
  let conditions = 0;
  let tokens = tokenize(pattern);
  do {
    part = parseFormatSection(tokens);
    if ((part.date || part.general) && (part.int_pattern.length || part.frac_pattern.length || part.scale !== 1 || part.text)) throw new Error("Illegal format");
    if (part.condition) {
      conditions++;
      conditional = true;
    }
    if (part.text) {
      if (text_partition) throw new Error("Unexpected partition");
      text_partition = part;
    }
    if (part.locale) l10n_override = resolveLocale(part.locale);
    partitions.push(part);
    more = tokens[part.tokensUsed]?.type === "BREAK" ? 1 : 0;
    tokens = tokens.slice(part.tokensUsed + more);
    i++;
  } while (more && i < 4 && conditions < 3);
  if (more) throw new Error("Unexpected partition");
  if (conditions > 2) throw new Error("Unexpected condition");
  const part3 = partitions[3];
  if (part3 && (part3.int_pattern.length || part3.frac_pattern.length || part3.date)) throw new Error("Unexpected partition");
  if (conditional) {
    if (!partitions[0].condition) partitions[0].condition = [">", 0];
    const numParts = partitions.length;
    if (numParts === 1) {
      partitions[1] = parseFormatSection(tokenize("General"));
      partitions[1].generated = true;
    }
    if (numParts <= 2) {
    }
    if (numParts < 3) {
      const part1 = partitions[0];
      const part2 = partitions[1];
      maybeAddMinus(part1);
      if (part2.condition) maybeAddMinus(part2);
      else {
        const cond = part1.condition;
        if (cond && (cond[0] === "=" || cond[1] >= 0 && (cond[0] === ">" || cond[0] === ">="))) part2.tokens.unshift({
          type: TOKEN_MINUS,
          volatile: true
        });
      }
    } else partitions.forEach(maybeAddMinus);
  } else {
    if (partitions.length < 4 && text_partition) {
      for (let pi = 0, pl = partitions.length; pi < pl; pi++) if (partitions[pi] === text_partition) partitions.splice(pi, 1);
    }
    if (partitions.length < 1 && text_partition) {
      partitions[0] = parseFormatSection(tokenize("General"));
      partitions[0].generated = true;
    }
    if (partitions.length < 2) {
      const volMinus = {
        type: TOKEN_MINUS,
        volatile: true
      };
      partitions.push(clonePart(partitions[0], volMinus));
    }
    if (partitions.length < 3) partitions.push(clonePart(partitions[0]));
    if (partitions.length < 4) {
      if (text_partition) partitions.push(text_partition);
      else {
        const p = parseFormatSection(tokenize("@"));
        p.generated = true;
        partitions.push(p);
      }
    }
    partitions[0].condition = [">", 0];
    partitions[1].condition = ["<", 0];
    partitions[2].condition = void 0;
  }
  return {
    pattern,
    partitions,
    locale: l10n_override
  };
}
var _parseDataCache = new LRUCache(MAX_CACHED_PATTERNS);
function prepareFormatterData(pattern, shouldThrow = false) {
  if (!pattern) pattern = "General";
  let parseData = _parseDataCache.get(pattern);
  if (!parseData) try {
    parseData = parsePattern(pattern);
    _parseDataCache.set(pattern, parseData);
  } catch (err) {
    if (shouldThrow) throw err;
    const message = err && typeof err === "object" && "message" in err ? String(err.message) : "Unknown error";
    const errPart = createPartition([{ type: TOKEN_ERROR }]);
    errPart.error = true;
    parseData = {
      pattern,
      partitions: [
        errPart,
        errPart,
        errPart,
        errPart
      ],
      error: message,
      locale: void 0
    };
  }
  return parseData;
}
function clamp(num) {
  if (num === 0) return num;
  const d = Math.ceil(Math.log10(num < 0 ? -num : num));
  const mag = 10 ** (16 - Math.floor(d));
  return isFinite(mag) ? Math.round(num * mag) / mag : 0;
}
function getExponent(num, int_max = 0) {
  const exp = Math.floor(Math.log10(num));
  return int_max > 1 ? Math.floor(exp / int_max) * int_max : exp;
}
function getSignificand(n, exp = 1) {
  if (exp < -300) return parseFloat(n.toExponential().split("e")[0]);
  return n * 10 ** -exp;
}
var zero = {
  total: 1,
  sign: 0,
  digits: 1,
  period: 0,
  int: 1,
  frac: 0
};
function numdec(value, incl_sign = true) {
  const v = Math.abs(value);
  if (!v) return zero;
  const signSize = incl_sign && value < 0 ? 1 : 0;
  const intPart = Math.floor(v);
  const intSize = Math.floor(Math.log10(v) + 1);
  let periodSize = 0;
  let fracSize = 0;
  if (intPart !== v) {
    periodSize = 1;
    const n = String(round(v * 10 ** -intSize, 15));
    let f = n.length;
    let z = true;
    let i = 0;
    while (i <= n.length) {
      if (n[i] === ".") {
        f--;
        break;
      } else if (n[i] === "0" && z) f--;
      else z = false;
      i++;
    }
    fracSize = f - intSize;
    if (fracSize < 0) {
      fracSize = 0;
      periodSize = 0;
    }
  }
  return {
    total: signSize + Math.max(intSize, 1) + periodSize + fracSize,
    digits: Math.max(intSize, 0) + fracSize,
    sign: signSize,
    period: periodSize,
    int: Math.max(intSize, 1),
    frac: fracSize
  };
}
var fixLocale = (s, l10n) => {
  return s.replace(/\./, l10n.decimal);
};
var getExp = (n, exp, l10n) => {
  let m;
  if (n === 1) m = n;
  else m = round(n, Math.abs(exp) >= 99 ? 4 : 5);
  if (m >= 10) {
    m = 1;
    exp++;
  }
  const x = Math.abs(exp);
  return [
    fixLocale(m + "", l10n),
    l10n.exponent,
    exp < 0 ? l10n.negative : l10n.positive,
    x < 10 ? "0" : "",
    x
  ];
};
function general(ret, value, l10n) {
  if (typeof value === "string") ret.push(value);
  else {
    const int = value | 0;
    if (value === int || Math.abs(value) < 22250738585072014e-324) ret.push(Math.abs(int));
    else {
      const v = Math.abs(value);
      let exp = getExponent(v);
      let n = getSignificand(v, exp);
      if (n === 10) {
        n = 1;
        exp++;
      }
      const num_dig = numdec(v);
      if (exp >= -4 && exp <= -1) {
        const o = v.toPrecision(10 + exp).replace(/\.?0+$/, "");
        ret.push(fixLocale(o, l10n));
      } else if (exp === 10) {
        const r = Math.round(v);
        if (r < 1e11) ret.push(r);
        else ret.push(...getExp(1, 11, l10n));
      } else if (Math.abs(exp) <= 9) {
        if (num_dig.total <= 11) {
          const o = round(v, 9).toFixed(num_dig.frac);
          ret.push(fixLocale(o, l10n));
        } else if (exp === 9) ret.push(Math.round(v));
        else if (exp >= 0 && exp < 9) ret.push(fixLocale(String(round(v, 9 - exp)), l10n));
        else ret.push(...getExp(n, exp, l10n));
      } else if (num_dig.total >= 12) ret.push(...getExp(n, exp, l10n));
      else ret.push(fixLocale(round(v, 9).toFixed(num_dig.frac), l10n));
    }
  }
  return ret;
}
function pad(c, nbsp = false) {
  if (c === "0") return "0";
  else if (c === "?") return nbsp ? "\xA0" : " ";
  return "";
}
var DAYSIZE = 86400;
var CHAR_0 = 48;
var CHAR_9 = 57;
var dateOverflows = (inputValue, roundedValue, bigRange) => {
  if (bigRange) return inputValue < -694324 || roundedValue >= 35830291;
  return inputValue < 0 || roundedValue >= 2958466;
};
function runPart(value, part, opts, l10n_) {
  let mantissa = "";
  let mantissa_sign = "";
  let numerator = "";
  let denominator = "";
  let fraction = "";
  let integer = "";
  let exp = 0;
  let date = 0;
  if (typeof value === "bigint") {
    if (value <= Number.MAX_SAFE_INTEGER && value >= Number.MIN_SAFE_INTEGER) value = Number(value);
    else return opts.bigintErrorNumber ? String(value) : opts.overflow;
    date = value;
  } else if (typeof value === "number") date = Math.trunc(value);
  let time = 0;
  let year = 0;
  let month = 1;
  let day = 0;
  let weekday = 0;
  let hour = 0;
  let minute = 0;
  let second = 0;
  let subsec = 0;
  const l10n = l10n_ || defaultLocale;
  if (!part.text && isFinite(part.scale) && part.scale !== 1 && typeof value === "number") value = clamp(value * part.scale);
  if (typeof value === "number" && part.fractions) {
    if (part.integer) {
      const i = Math.floor(Math.abs(value));
      integer += i < 1 ? "" : i;
    }
  } else if (typeof value === "number" && isFinite(value) && (part.exponential || part.integer || part.dec_fractions)) {
    let q;
    let k;
    if (part.exponential) {
      const a = Math.abs(value);
      const subnormal = a > 0 && a < 22250738585072014e-324;
      [q, k, exp] = roundSignificand(subnormal ? 0.4 : a, part.frac_max, part.int_max, !!part.integer);
      mantissa += Math.abs(exp);
      if (subnormal) q = 0;
      else value = (value < 0 ? -q : q) * pow10(k);
    } else [q, k] = roundPlaces(Math.abs(value), part.frac_max);
    const [intDigits, fracDigits] = decToText(q, k);
    if (part.integer) integer = intDigits;
    if (part.dec_fractions) fraction = fracDigits;
  }
  const group_pri = opts.grouping[0] ?? 3;
  const group_sec = opts.grouping[1] ?? group_pri;
  const fixed_slash = !part.error && (part.num_p.includes("0") || part.den_p.includes("0"));
  let have_fraction = fixed_slash;
  if (part.fractions && typeof value === "number") {
    have_fraction = fixed_slash || !!(value % 1);
    const _dec = Math.abs(part.integer ? value % 1 : value);
    if (_dec) {
      have_fraction = true;
      if (part.denominator && isFinite(part.denominator)) {
        denominator += part.denominator;
        numerator += roundBinary(_dec * (1 + Number.EPSILON) * part.denominator);
        if (numerator === "0") {
          numerator = "";
          denominator = "";
          have_fraction = fixed_slash;
        }
      } else {
        const frt = dec2frac(_dec, Infinity, part.den_max);
        numerator += frt[0];
        denominator += frt[1];
        if (part.integer && numerator === "0") {
          numerator = "";
          denominator = "";
          have_fraction = fixed_slash;
        }
      }
    } else if (!value && !part.integer) {
      have_fraction = true;
      numerator = "0";
      denominator = "1";
    }
    if (part.integer && numerator && numerator === denominator) {
      integer = String(Number(integer) + 1);
      numerator = "";
      denominator = "";
      have_fraction = fixed_slash;
    }
    if (part.integer && !have_fraction && !integer) integer = "0";
  }
  if (part.date && typeof value === "number") {
    date = Math.trunc(value);
    const t = DAYSIZE * (value - date);
    time = Math.floor(t);
    subsec = t - time;
    if (Math.abs(subsec) < 1e-6) subsec = 0;
    else if (subsec > 0.9999) {
      subsec = 0;
      time += 1;
    }
    if (time === DAYSIZE) {
      time = 0;
      date += 1;
    }
    if (subsec) {
      const minU = part.date & 512 || part.date & 256 || part.date & 128;
      if (minU === 512 && subsec > 0.9995 || minU === 256 && subsec > 0.995 || minU === 128 && subsec > 0.95 || !minU && subsec >= 0.5) {
        time++;
        subsec = 0;
      }
    }
    if (time === DAYSIZE) {
      time = 0;
      date += 1;
    }
    const ord = Math.floor(value) + date - Math.trunc(value);
    if (date || part.date_system) {
      const dout = toYMD(ord, part.date_system, opts.leap1900);
      year = dout[0];
      month = dout[1];
      day = dout[2];
    }
    if (time) {
      const x = time < 0 ? DAYSIZE + time : time;
      second = Math.floor(x) % 60;
      minute = Math.floor(x / 60) % 60;
      hour = Math.floor(x / 60 / 60) % 60;
    }
    weekday = ((6 + ord) % 7 + 7) % 7;
    if (part.date_eval && dateOverflows(value, date + time / DAYSIZE, opts.dateSpanLarge)) {
      if (opts.dateErrorThrows) throw new Error("Date out of bounds");
      if (opts.dateErrorNumber) return general(value < 0 ? [l10n.negative] : [], value, l10n).join("");
      return opts.overflow;
    }
  }
  const padQ = pad("?", opts.nbsp);
  if (exp < 0) mantissa_sign = "-";
  else if (part.exp_plus) mantissa_sign = "+";
  const ret = [];
  const digitsStart = (numstr, pattern, prt, offset) => {
    const l = !offset && numstr.length > pattern.length ? prt.length + numstr.length - pattern.length : prt.length;
    if (numstr.length < pattern.length) offset += numstr.length - pattern.length;
    for (let i = 0; i < l; i++) ret.push(numstr[i + offset] || pad(prt[i], opts.nbsp));
    return l;
  };
  let denominator_fixed = false;
  const counter = {
    int: 0,
    frac: 0,
    man: 0,
    num: 0,
    den: 0
  };
  for (let ti = 0, tl = part.tokens.length; ti < tl; ti++) {
    const tok = part.tokens[ti];
    const tokenType = tok.type;
    const len = "num" in tok ? tok.num.length : 0;
    if (tokenType === "STRING") {
      const rule = tok.rule;
      if (rule) {
        if (rule === "num" && have_fraction || rule === "num+int" && have_fraction && integer || rule === "den" && have_fraction) ret.push(tok.value.replaceAll(" ", padQ));
        else if (rule === "num" && part.num_min > 0 || part.den_min > 0 || rule === "num+int" && part.den_min > 0 && (integer || part.num_min) || rule === "den" && part.den_min > 0 || part.den_min > 0) ret.push(padQ.repeat(tok.value.length));
      } else ret.push(tok.value.replaceAll(" ", padQ));
    } else if (tokenType === "SPACE") {
      if (tok.rule === "num+int") {
        if ((have_fraction || part.num_min || part.den_min) && (integer || part.num_min)) ret.push(padQ);
      } else ret.push(padQ);
    } else if (tokenType === "ERROR") ret.push(opts.invalid);
    else if (tokenType === "POINT") ret.push(part.date ? tok.value : l10n.decimal);
    else if (tokenType === "GENERAL") general(ret, value, l10n);
    else if (tokenType === "EXP") ret.push(l10n.exponent);
    else if (tokenType === "MINUS") {
      if (tok.volatile && part.date) {
      } else if (tok.volatile && (typeof value !== "number" || value >= 0)) {
      } else if (tok.volatile && !part.fractions && !part.exponential && (part.integer || part.dec_fractions)) {
        if (typeof value === "number" && value < 0 && integer && integer !== "0" || fraction) ret.push(l10n.negative);
      } else ret.push(l10n.negative);
    } else if (tokenType === "PLUS") ret.push(l10n.positive);
    else if (tokenType === "TEXT") ret.push(value);
    else if (tokenType === "FILL") {
      if (opts.fillChar) ret.push(opts.fillChar, tok.value);
    } else if (tokenType === "SKIP") {
      if (opts.skipChar) ret.push(opts.skipChar, tok.value);
      else ret.push(opts.nbsp ? "\xA0" : " ");
    } else if (tokenType === "DIV") {
      if (have_fraction) ret.push("/");
      else if (part.num_min > 0 || part.den_min > 0) ret.push(padQ);
      else ret.push(pad("#", opts.nbsp));
    } else if (tokenType === "INT") {
      if (part.int_pattern.length === 1) {
        const pt = part.int_p;
        const special_case_zero = part.exponential && !integer;
        const l = special_case_zero ? Math.max(part.int_min, part.int_max, integer.length) : Math.max(part.int_min, integer.length);
        let digits = "";
        for (let i = l; i > 0; i--) {
          let d = integer.charAt(integer.length - i);
          if (special_case_zero && !d) d = "0";
          const p = d ? "" : pt.charAt(pt.length - i) || pt[0];
          let sep = "";
          if (part.grouping) {
            const n = i - 1 - group_pri;
            if (n >= 0 && !(n % group_sec)) sep = d || p === "0" ? l10n.group : pad("?", opts.nbsp);
          }
          digits += (d || pad(p, opts.nbsp)) + sep;
        }
        ret.push(digits);
      } else counter.int += digitsStart(integer, part.int_p, tok.num, counter.int);
    } else if (tokenType === "FRAC") {
      const o = counter.frac;
      for (let i = 0; i < len; i++) ret.push(fraction[i + o] || pad(tok.num[i], opts.nbsp));
      counter.frac += len;
    } else if (tokenType === "MAN") {
      if (!counter.man) ret.push(mantissa_sign);
      counter.man += digitsStart(mantissa, part.man_p, tok.num, counter.man);
    } else if (tokenType === "NUM") counter.num += digitsStart(numerator, part.num_p, tok.num, counter.num);
    else if (tokenType === "DEN") {
      const o = counter.den;
      for (let i = 0; i < len; i++) {
        let digit = denominator[i + o];
        if (!digit) {
          const c = tok.num.charCodeAt(i);
          if (c > CHAR_0 && c <= CHAR_9 || denominator_fixed && c === CHAR_0) {
            denominator_fixed = true;
            digit = opts.nbsp ? "\xA0" : " ";
          } else if (!denominator_fixed && i === len - 1 && c === CHAR_0 && !denominator) digit = "1";
          else digit = pad(tok.num[i], opts.nbsp);
        }
        ret.push(digit);
      }
      counter.den += len;
    } else if (tokenType === "YEAR") {
      if (year < 0) ret.push(l10n.negative);
      ret.push(String(Math.abs(year)).padStart(4, "0"));
    } else if (tokenType === "YEAR-SHORT") {
      const y = year % 100;
      ret.push(y < 10 ? "0" : "", y);
    } else if (tokenType === "MONTH") ret.push(tok.pad && month < 10 ? "0" : "", month);
    else if (tokenType === "MONTHNAME-SINGLE") {
      if (part.date_system === 6) ret.push(l10n.mmmm6[month - 1].charAt(0));
      else ret.push(l10n.mmmm[month - 1].charAt(0));
    } else if (tokenType === "MONTHNAME-SHORT") {
      if (part.date_system === 6) ret.push(l10n.mmm6[month - 1]);
      else ret.push(l10n.mmm[month - 1]);
    } else if (tokenType === "MONTHNAME") {
      if (part.date_system === 6) ret.push(l10n.mmmm6[month - 1]);
      else ret.push(l10n.mmmm[month - 1]);
    } else if (tok.type === "WEEKDAY-SHORT") ret.push(l10n.ddd[weekday]);
    else if (tok.type === "CURRENCY") ret.push(tok.value);
    else if (tokenType === "WEEKDAY") ret.push(l10n.dddd[weekday]);
    else if (tokenType === "DAY") ret.push(tok.pad && day < 10 ? "0" : "", day);
    else if (tokenType === "HOUR") {
      const h = hour % part.clock || (part.clock < 24 ? part.clock : 0);
      ret.push(tok.pad && h < 10 ? "0" : "", h);
    } else if (tokenType === "MIN") ret.push(tok.pad && minute < 10 ? "0" : "", minute);
    else if (tokenType === "SEC") ret.push(tok.pad && second < 10 ? "0" : "", second);
    else if (tokenType === "SUBSEC") {
      ret.push(l10n.decimal);
      const f = subsec.toFixed(part.sec_decimals);
      ret.push(f.slice(2, 2 + tok.decimals));
    } else if (tokenType === "AMPM") {
      const idx = hour < 12 ? 0 : 1;
      if (tok.short) ret.push("AP"[idx]);
      else ret.push(l10n.ampm[idx]);
    } else if (tokenType === "HOUR-ELAP" && typeof value === "number") {
      if (value < 0) ret.push(l10n.negative);
      const hh = date * 24 + Math.floor(Math.abs(time) / 3600);
      ret.push(String(Math.abs(hh)).padStart(tok.pad, "0"));
    } else if (tokenType === "MIN-ELAP" && typeof value === "number") {
      if (value < 0) ret.push(l10n.negative);
      const mm = date * 1440 + Math.floor(Math.abs(time) / 60);
      ret.push(String(Math.abs(mm)).padStart(tok.pad, "0"));
    } else if (tokenType === "SEC-ELAP" && typeof value === "number") {
      if (value < 0) ret.push(l10n.negative);
      const ss = date * DAYSIZE + Math.abs(time);
      ret.push(String(Math.abs(ss)).padStart(tok.pad, "0"));
    } else if (tokenType === "B-YEAR") ret.push(year + 543);
    else if (tokenType === "B-YEAR-SHORT") {
      const y = (year + 543) % 100;
      ret.push(y < 10 ? "0" : "", y);
    }
  }
  return ret.join("");
}
var default_text = parseFormatSection([{
  type: TOKEN_TEXT,
  value: "@",
  raw: "@"
}]);
function meetsCondition(part, value) {
  if (!part.condition) return true;
  const [operator, operand] = part.condition;
  if (operator === "=") return value === operand;
  if (operator === "<>") return value !== operand;
  if (typeof value === "string") return false;
  if (operator === ">") return value > operand;
  if (operator === "<") return value < operand;
  if (operator === ">=") return value >= operand;
  if (operator === "<=") return value <= operand;
  return false;
}
function getPart(value, parts) {
  const sections = parts.slice(0, 3);
  if (typeof value === "number" && value > 0 && value < 2 ** -1026) value = 0;
  let part = sections.find((p) => p && meetsCondition(p, value));
  if (part?.general && typeof value === "number" && value < 0 && value > -22250738585072014e-324) {
    value = 0;
    part = sections.find((p) => p && meetsCondition(p, 0));
  }
  return [value, part];
}
function formatValue(value, parseData, opts) {
  const parts = parseData.partitions;
  const l10n = getLocale(parseData.locale || opts.locale) ?? defaultLocale;
  const text_part = parts[3] ? parts[3] : default_text;
  if (typeof value === "boolean") value = l10n.bool[value ? 0 : 1];
  if (value == null) return "";
  const n = typeof value === "bigint";
  if (typeof value !== "number" && !n) return runPart(String(value), text_part, opts, l10n);
  if (!n && !Number.isFinite(value)) {
    if (Number.isNaN(value)) return l10n.nan;
    return (value < 0 ? l10n.negative : "") + l10n.infinity;
  }
  const picked = getPart(value, parts);
  const v = picked[0];
  let part = picked[1];
  if (part?.sysdate) part = prepareFormatterData(l10n.sysdate ?? "dd mmmm yyyy", false).partitions[0];
  if (part?.systime) part = prepareFormatterData(l10n.systime ?? "hh:mm:ss", false).partitions[0];
  return part ? runPart(v, part, opts, l10n) : opts.overflow;
}
function isPercent(partitions) {
  return !!(partitions[0]?.percent || partitions[1]?.percent || partitions[2]?.percent || partitions[3]?.percent);
}
function isDate(partitions) {
  return !!(partitions[0]?.date || partitions[1]?.date || partitions[2]?.date || partitions[3]?.date);
}
function isText(partitions) {
  const [part1, part2, part3, part4] = partitions;
  return !!((!part1 || part1.generated) && (!part2 || part2.generated) && (!part3 || part3.generated) && part4?.text && !part4.generated);
}
var level = {
  text: 15,
  datetime: 10.8,
  date: 10.8,
  time: 10.8,
  percent: 10.6,
  currency: 10.4,
  grouped: 10.2,
  scientific: 6,
  number: 4,
  fraction: 2,
  general: 0,
  error: 0
};
var dateCodes = [
  ["DMY", 1],
  ["DM", 2],
  ["MY", 3],
  ["MDY", 4],
  ["MD", 5],
  ["hmsa", 6],
  ["hma", 7],
  ["hms", 8],
  ["hm", 9]
];
function info(partitions, l10n) {
  if (typeof l10n === "string" || typeof l10n === "number") l10n = getLocale(l10n);
  const [partPos, partNeg] = partitions;
  const frac_max = partPos.frac_max;
  const output = {
    type: "general",
    isDate: isDate(partitions),
    isText: isText(partitions),
    isPercent: isPercent(partitions),
    maxDecimals: partPos.general ? 9 : frac_max,
    minDecimals: partPos.general ? 0 : partPos.frac_min,
    scale: partPos.scale ?? 1,
    color: 0,
    parentheses: 0,
    grouped: partPos.grouping ? 1 : 0,
    code: "",
    level: 0
  };
  const currencySymbol = l10n?.currency ?? "$";
  const isCurrency = !output.isDate && !output.isText && !partPos.error && partPos.tokens.some((tok) => {
    return tok.type === "CURRENCY" && tok.value === currencySymbol || tok.type === "STRING" && tok.value === currencySymbol && !tok.escaped;
  });
  let codeType = "G";
  let codeNum = frac_max >= 0 ? Math.min(15, frac_max) : 0;
  let codeParens = "";
  let codeDash = "";
  if (partNeg?.color) {
    codeDash = "-";
    output.color = 1;
  }
  if (partPos.parens) {
    codeParens = "()";
    output.parentheses = 1;
  }
  if (isCurrency) {
    codeType = "C";
    output.type = "currency";
  } else if (partPos.error) {
    output.type = "error";
    output.maxDecimals = 0;
  } else if (output.isDate) {
    let haveTime = 0;
    let haveDate = 0;
    let order = "";
    partPos.tokens.forEach((tok) => {
      const type = tok.type;
      if (type === "YEAR" || type === "YEAR-SHORT" || type === "B-YEAR" || type === "B-YEAR-SHORT") {
        order += "Y";
        haveDate++;
      } else if (type === "MONTH" || type === "MONTHNAME" || type === "MONTHNAME-SHORT" || type === "MONTHNAME-SINGLE") {
        order += "M";
        haveDate++;
      } else if (type === "WEEKDAY" || type === "WEEKDAY-SHORT" || type === "DAY") {
        order += "D";
        haveDate++;
      } else if (type === "HOUR") {
        order += "h";
        haveTime++;
      } else if (type === "MIN") {
        order += "m";
        haveTime++;
      } else if (type === "SEC") {
        order += "s";
        haveTime++;
      } else if (type === "AMPM") {
        order += "a";
        haveTime++;
      }
    });
    output.type = "date";
    if (haveDate && haveTime) output.type = "datetime";
    else if (!haveDate && haveTime) output.type = "time";
    const code = dateCodes.find((d) => order.startsWith(d[0]));
    codeType = code ? "D" : "G";
    codeNum = code ? code[1] : 0;
  } else if (output.isText) {
    codeType = "G";
    output.type = "text";
    output.maxDecimals = 0;
  } else if (partPos.general) {
    codeType = "G";
    output.type = "general";
  } else if (partPos.fractions) {
    codeType = "G";
    output.type = "fraction";
  } else if (partPos.exponential) {
    codeType = "S";
    output.type = "scientific";
  } else if (output.isPercent) {
    codeType = "P";
    output.type = "percent";
  } else if (partPos.grouping) {
    codeType = ",";
    output.type = "grouped";
  } else if (partPos.int_max || frac_max) {
    codeType = "F";
    output.type = "number";
  }
  output.code = codeType + (codeType === "G" ? "" : codeNum) + codeDash + codeParens;
  output.level = level[output.type];
  return output;
}
function dateInfo(partitions) {
  const [partPos] = partitions;
  const year = !!(partPos.date & 2);
  const month = !!(partPos.date & 4);
  const day = !!(partPos.date & 8);
  const hours = !!(partPos.date & 16);
  const minutes = !!(partPos.date & 32);
  const seconds = !!(partPos.date & 64);
  const hasDateOp = year || month || day;
  const hasTimeOp = hours || minutes || seconds;
  let type = "none";
  if (hasDateOp && hasTimeOp) type = "datetime";
  else if (hasDateOp) type = "date";
  else if (hasTimeOp) type = "time";
  return {
    type,
    year,
    month,
    day,
    hours,
    minutes,
    seconds,
    clockType: partPos.clock === 12 ? 12 : 24
  };
}
function getFx(params, symbol) {
  if (!symbol) return ["", ""];
  const x = /[a-z.]/i.test(symbol) ? `"${symbol}"` : symbol;
  if (params.currencyPos === 1) return ["", x];
  else if (params.currencyPos === 2) return [x + " ", ""];
  else if (params.currencyPos === 3) return ["", " " + x];
  return [x, ""];
}
function getNum(params, color, frac, cur = "$") {
  const { sign, minus } = params;
  const red = color ? "[Red]" : "";
  const dec = frac ? ".00" : "";
  const c = getFx(params, cur);
  const s = sign ? ["", "-"] : ["-", ""];
  return !minus ? `${c[0]}#,##0${dec}${c[1]}_);${red}(${c[0]}#,##0${dec}${c[1]})` : `${c[0]}#,##0${dec}${c[1]};${red}${s[0]}${c[0]}${s[1]}#,##0${dec}${c[1]}`;
}
function getNum2(params, frac, cur = "$") {
  const { sign, minus } = params;
  const dec = frac ? ".00" : "";
  const c = getFx(params, cur);
  if (!minus) {
    if (sign) return `_ ${c[0]}* #,##0${dec}_)${c[1]}_ ;_ ${c[0]}* (#,##0${dec})${c[1]}_ ;_ ${c[0]}* "-"${frac ? "??" : ""}_)${c[1]}_ ;_ @_ `;
    return `_(${c[0]}* #,##0${dec}${c[1]}_);_(${c[0]}* (#,##0${dec}${c[1]});_(${c[0]}* "-"${frac ? "??" : ""}${c[1]}_);_(@_)`;
  }
  if (sign) return `_ ${c[0]}* #,##0${dec}${c[1]}_ ;_ ${c[0]}* -#,##0${dec}${c[1]}_ ;_ ${c[0]}* "-"${frac ? "??" : ""}${c[1]}_ ;_ @_ `;
  return `_-${c[0]}* #,##0${dec}${c[1]}_-;-${c[0]}* #,##0${dec}${c[1]}_-;_-${c[0]}* "-"${frac ? "??" : ""}${c[1]}_-;_-@_-`;
}
function getPer(params, frac) {
  return `0${frac ? ".00" : ""}${params.spacePercent ? " " : ""}%`;
}
function getDate(params) {
  const s = params.dateSep ?? "/";
  const d = params.padDd ? "dd" : "d";
  const m = params.padMm ? "mm" : "m";
  const y = params.shortYear ? "yy" : "yyyy";
  if (params.dateOrder === 2) return `${y}${s}${m}${s}${d}`;
  if (params.dateOrder === 1) return `${d}${s}${m}${s}${y}`;
  return `${m}${s}${d}${s}${y}`;
}
function getDate2(params, dx, yx) {
  return [
    dx ? params.padDd ? "dd" : "d" : "",
    dx ? params.shortDateSep ?? "-" : "",
    "mmm",
    yx ? (params.shortDateSep === ". " ? " " : params.shortDateSep) ?? "-" : "",
    yx ? "yy" : ""
  ].filter(Boolean).join("");
}
function getTime(params, sec = false, ampm = false) {
  const am = ampm ? " AM/PM" : "";
  const s = params.timeSep ?? ":";
  return `${params.padHh ? "hh" : "h"}${s}mm${sec ? s + "ss" : ""}${am}`;
}
function getTime2(params, sec = false, ampm = false) {
  const am = ampm ? " AM/PM" : "";
  const s = params.timeSep ?? ":";
  return `${params.padHhAlt ? "hh" : "h"}${s}mm${sec ? s + "ss" : ""}${am}`;
}
function getFormatFromId(fmtId, l10n) {
  if (typeof l10n === "string" || typeof l10n === "number") l10n = getLocale(l10n);
  const currency = l10n?.currency || "$";
  const params = l10n?.format || {};
  fmtId = fmtId > 0 ? 1 + (fmtId - 1) % 58 : 0;
  switch (fmtId) {
    case 0:
      return "General";
    case 1:
      return "0";
    case 2:
      return "0.00";
    case 3:
      return "#,##0";
    case 4:
      return "#,##0.00";
    case 5:
      return getNum(params, false, false, currency);
    case 6:
      return getNum(params, true, false, currency);
    case 7:
      return getNum(params, false, true, currency);
    case 8:
      return getNum(params, true, true, currency);
    case 9:
      return getPer(params, false);
    case 10:
      return getPer(params, true);
    case 11:
      return "0.00E+00";
    case 12:
      return "# ?/?";
    case 13:
      return "# ??/??";
    case 14:
      return getDate(params);
    case 15:
      return getDate2(params, true, true);
    case 16:
      return getDate2(params, true, false);
    case 17:
      return getDate2(params, false, true);
    case 18:
      return getTime2(params, false, true);
    case 19:
      return getTime2(params, true, true);
    case 20:
      return getTime(params);
    case 21:
      return getTime(params, true);
    case 22:
      return getDate(params) + " " + getTime(params);
    case 27:
    case 28:
    case 29:
    case 30:
    case 31:
      return getDate(params);
    case 32:
    case 33:
    case 34:
    case 35:
      return getTime(params, true);
    case 36:
      return getDate(params);
    case 37:
      return getNum(params, false, false, "");
    case 38:
      return getNum(params, true, false, "");
    case 39:
      return getNum(params, false, true, "");
    case 40:
      return getNum(params, true, true, "");
    case 41:
      return getNum2(params, false, "");
    case 42:
      return getNum2(params, false, currency);
    case 43:
      return getNum2(params, true, "");
    case 44:
      return getNum2(params, true, currency);
    case 45:
      return `mm${params.timeSep ?? ":"}ss`;
    case 46:
      return `[h]${params.timeSep ?? ":"}mm${params.timeSep ?? ":"}ss`;
    case 47:
      return `mm${params.timeSep ?? ":"}ss.0`;
    case 48:
      return "##0.0E+0";
    case 49:
      return "@";
    case 50:
    case 51:
    case 52:
    case 53:
    case 54:
    case 55:
    case 56:
    case 57:
    case 58:
      return getDate(params);
  }
  return "General";
}
function format(pattern, value, options2 = {}) {
  const opts = Object.assign({}, defaultOptions, options2);
  const data = prepareFormatterData(pattern, opts.throws);
  return formatValue(dateToSerial(value, opts) ?? value, data, opts);
}
function getFormatInfo(pattern, l10n) {
  return info(prepareFormatterData(pattern, false).partitions, l10n);
}
function getFormatDateInfo(pattern) {
  return dateInfo(prepareFormatterData(pattern, false).partitions);
}

// src/core/tables/xlsx/formats.ts
var DAYS_FROM_1900_TO_1904 = 1462;
var FIFTEEN_DIGITS = new Intl.NumberFormat("en-US", { useGrouping: false, maximumSignificantDigits: 15 });
var LAST_DAY = 2958465;
var LOCAL_DATE_IDS = { 14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm" };
var EAST_ASIAN_IDS = { 31: 'yyyy"\u5E74"m"\u6708"d"\u65E5"' };
var LOCAL_LONG_DATE = /^\[\$-(F800|x-sysdate)\]/i;
function numberFormat(id, code, from1904) {
  const stated = code ?? LOCAL_DATE_IDS[id] ?? EAST_ASIAN_IDS[id] ?? (getFormatFromId(id, id > 22 ? "zh-CN" : "en") || "General");
  const pattern = LOCAL_LONG_DATE.test(stated) ? "yyyy-mm-dd" : stated;
  const { type, maxDecimals, scale } = getFormatInfo(pattern);
  if (type === "general" || type === "text") return (value) => ({ text: allDigits(value) });
  if (type === "error")
    return (value) => ({ text: allDigits(value), fault: "has a number format that is not understood" });
  const shown = (value) => format(pattern, value, { nbsp: false, throws: false }).trim();
  const { seconds } = getFormatDateInfo(pattern);
  if (type === "date" || type === "datetime" || type === "time")
    return (value) => {
      const serial = from1904 && type !== "time" ? value + DAYS_FROM_1900_TO_1904 : value;
      if (serial < 0 || serial >= LAST_DAY + 1) return { text: "####", fault: "is formatted as a date, but holds none" };
      return { text: shown(serial), plain: isoOf(serial, type, seconds) };
    };
  const isAmount = scale === 1 && ["currency", "grouped", "number"].includes(type);
  return (value) => ({ text: shown(value), ...isAmount && { plain: allDigits(round(value, maxDecimals)) } });
}
function allDigits(value) {
  return FIFTEEN_DIGITS.format(value);
}
function isoOf(serial, type, withSeconds) {
  const [year, month, day, ...clock] = dateFromSerial(serial).map((part) => String(part).padStart(2, "0"));
  const [date, time] = [`${year}-${month}-${day}`, clock.slice(0, withSeconds ? 3 : 2).join(":")];
  return { date, datetime: `${date} ${time}`, time: serial < 1 ? time : void 0 }[type];
}

// src/core/tables/xlsx/book.ts
function isTrue(flag) {
  return flag === "1" || flag === "true";
}
async function readBook(archive) {
  const main = (await relationsOf(archive, "")).find(({ kind }) => kind === "officeDocument")?.part;
  if (!main?.endsWith(".xml")) throw notAWorkbook();
  const relations = await relationsOf(archive, main);
  const partOf = (wanted) => relations.find(({ kind }) => kind === wanted)?.part;
  const sheets = [];
  let [from1904, isUncalculated] = [false, false];
  await archive.visit(main, {
    open(tag, attributes) {
      const { name = "", id, state = "visible", date1904, fullCalcOnLoad } = attributes();
      from1904 ||= tag === "workbookPr" && isTrue(date1904);
      isUncalculated ||= tag === "calcPr" && isTrue(fullCalcOnLoad);
      const part = tag === "sheet" && relations.find((other) => other.id === id && other.kind === "worksheet")?.part;
      if (part) sheets.push({ name: unescaped(name), part, hidden: state !== "visible" });
    }
  });
  if (sheets.length === 0) throw notAWorkbook();
  const readStrings = () => sharedStrings(archive, partOf("sharedStrings"));
  return { sheets, readStrings, formatOf: await formats(archive, partOf("styles"), from1904), from1904, isUncalculated };
}
function notAWorkbook() {
  return new TableFault("is not an XLSX workbook; save it as XLSX or CSV");
}
async function relationsOf(archive, part) {
  const folder = posix.dirname(part);
  const list = posix.join(folder, "_rels", `${posix.basename(part)}.rels`);
  const relations = [];
  if (!archive.has(list)) return relations;
  await archive.visit(list, {
    open(_tag, attributes) {
      const { Id: id, Type: type = "", Target: target = "" } = attributes();
      if (id) relations.push({ id, kind: posix.basename(type), part: posix.resolve("/", folder, target).slice(1) });
    }
  });
  return relations;
}
var RichText = class {
  gathered = "";
  isInText = false;
  isInAid = false;
  open(name) {
    if (name === "rPh") this.isInAid = true;
    this.isInText = name === "t" && !this.isInAid;
  }
  text(text) {
    if (this.isInText) this.gathered += text;
  }
  close(name) {
    if (name === "rPh") this.isInAid = false;
    this.isInText = false;
  }
  take() {
    const text = unescaped(this.gathered);
    this.gathered = "";
    return text;
  }
};
function unescaped(text) {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))).replace(/\r\n?/g, "\n");
}
async function sharedStrings(archive, part) {
  const strings = [];
  if (!part || !archive.has(part)) return strings;
  const rich = new RichText();
  await archive.visit(part, {
    open: (name) => rich.open(name),
    text: (text) => rich.text(text),
    close(name) {
      rich.close(name);
      if (name === "si" && strings.push(rich.take()) > tableLimits.cells) throw tooLarge("cells");
    }
  });
  return strings;
}
async function formats(archive, part, from1904) {
  const codes = /* @__PURE__ */ new Map();
  const ids = [];
  let section = "";
  if (part && archive.has(part))
    await archive.visit(part, {
      open(name, attributes) {
        if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(name)) section = name;
        const { numFmtId = "0", formatCode } = attributes();
        if (section === "numFmts" && name === "numFmt") codes.set(Number(numFmtId), formatCode);
        if (section === "cellXfs" && name === "xf") ids.push(Number(numFmtId));
      }
    });
  const made = /* @__PURE__ */ new Map();
  return (style) => {
    const id = ids[style] ?? 0;
    const format2 = made.get(id) ?? numberFormat(id, codes.get(id), from1904);
    made.set(id, format2);
    return format2;
  };
}

// src/core/tables/xlsx/extent.ts
var MARK = /<(?:(\/)(?:\w+:)?row>|(?:\w+:)?(?:v|is><(?:\w+:)?t(?: [^<>]*)?)>[^<\s])/g;
var MAX_MARK_CHARS = 100;
async function requireSheetWithinLimits(xml) {
  let [rows, cells, cellsAbove, rest] = [0, 0, 0, ""];
  for await (const chunk of xml) {
    const text = rest + chunk.toString("latin1");
    let end = 0;
    for (const { 0: mark, 1: endsRow, index } of text.matchAll(MARK)) {
      end = index + mark.length;
      if (!endsRow) cells++;
      else if (cells > cellsAbove) [rows, cellsAbove] = [rows + 1, cells];
    }
    rest = text.slice(Math.max(end, text.length - MAX_MARK_CHARS));
    if (rows > tableLimits.rows + TOP_ROWS) throw tooLarge("rows");
    if (cells > tableLimits.cells * (1 + TOP_ROWS / Math.max(rows, 1))) throw tooLarge("cells");
  }
}

// src/core/tables/xlsx/sheet.ts
var NO_RESULT = { text: "=", fault: "has a formula that was never calculated; Excel does that when it saves" };
var SheetReader = class {
  constructor(book, strings) {
    this.book = book;
    this.strings = strings;
  }
  book;
  strings;
  rows = [];
  hiddenRows = /* @__PURE__ */ new Set();
  merged = [];
  inline = new RichText();
  row = { number: 0, cells: [] };
  isHidden = false;
  cell = { column: -1, type: "n", style: 0, hasFormula: false, value: void 0 };
  isInValue = false;
  cellCount = 0;
  open(name, attributes) {
    this.inline.open(name);
    this.isInValue = name === "v";
    if (name === "v") this.cell.value = "";
    else if (name === "f") this.cell.hasFormula = true;
    else if (name === "c") {
      const { r, t: type = "n", s = "0" } = attributes();
      const column = r === void 0 ? this.cell.column + 1 : parseRange(r)?.first.column;
      if (column === void 0) throw new Error("a cell has no valid address");
      this.cell = { column, type, style: Number(s), hasFormula: false, value: void 0 };
    } else if (name === "row") {
      const { r, hidden } = attributes();
      this.row = { number: Number(r ?? this.row.number + 1), cells: [] };
      this.isHidden = isTrue(hidden);
      this.cell.column = -1;
    } else if (name === "mergeCell") {
      const range = parseRange(attributes().ref ?? "");
      if (range) this.merged.push(range);
    }
  }
  text(text) {
    if (this.isInValue) this.cell.value += text;
    else this.inline.text(text);
  }
  close(name) {
    this.inline.close(name);
    this.isInValue = false;
    if (name === "c") put(this.row, this.cell.column, this.shown());
    if (name !== "row" || this.row.cells.every(isBlank)) return;
    this.cellCount += this.row.cells.length;
    if (this.rows.push(this.row) > tableLimits.rows + TOP_ROWS) throw tooLarge("rows");
    if (this.cellCount > 2 * tableLimits.cells) throw tooLarge("cells");
    if (this.isHidden) this.hiddenRows.add(this.row.number);
  }
  shown() {
    const { type, style, hasFormula, value } = this.cell;
    const { formatOf, from1904, isUncalculated } = this.book;
    const inline = this.inline.take();
    if (type === "inlineStr") return { text: inline || (value ?? "") };
    if (type === "str" && value !== void 0 && (value !== "" || !isUncalculated)) return { text: unescaped(value) };
    if (!value) return hasFormula ? NO_RESULT : { text: "" };
    if (hasFormula && isUncalculated && value === "0") return NO_RESULT;
    if (type === "e") return { text: value, fault: `holds the error ${quote(value, 20)}` };
    if (type === "b") return { text: isTrue(value) ? "TRUE" : "FALSE" };
    const text = type === "s" ? this.strings[Number(value)] : void 0;
    if (text !== void 0) return { text };
    const number = type === "d" ? serialOf(value, from1904) : Number(value);
    if (type === "s" || !Number.isFinite(number)) throw new Error("a cell has no valid value");
    return formatOf(style)(number);
  }
};
function put(row, column, { text, plain, fault }) {
  if (text === "") return;
  while (row.cells.length < column) row.cells.push("");
  row.cells[column] = text;
  if (plain !== void 0 && plain !== text) row.plain = { ...row.plain, [column]: plain };
  if (fault !== void 0) row.faults = { ...row.faults, [column]: fault };
}
function serialOf(iso, from1904) {
  const parts = iso.match(/\d+/g)?.map(Number) ?? [];
  const [hours = 0, minutes = 0, seconds = 0] = parts;
  if (!iso.includes("-")) return (hours * 3600 + minutes * 60 + seconds) / 86400;
  return (dateToSerial(parts.slice(0, 6)) ?? Number.NaN) - (from1904 ? dateToSerial([1904, 1, 1]) ?? 0 : 0);
}

// src/core/tables/xlsx/read.ts
async function readXlsx(bytes, name, wanted) {
  try {
    const archive = await Archive.of(bytes);
    const book = await readBook(archive);
    const sheets = name === void 0 ? book.sheets.filter(({ hidden }) => !hidden) : [sheetNamed(book, name)];
    let strings;
    for (const sheet of sheets) {
      await requireSheetWithinLimits(await archive.bytesOf(sheet.part));
      strings ??= await book.readStrings();
      const reader = new SheetReader(book, strings);
      await archive.visit(sheet.part, reader);
      if (reader.rows.length > 0) return { ...tableIn(reader, wanted), sheet: sheet.name };
    }
    return { columns: [], rows: [], sheet: sheets[0]?.name };
  } catch (error2) {
    if (error2 instanceof TableFault) throw error2;
    throw new TableFault(`is damaged (${quote(error2.message, 80)}); open it in Excel and save it again`);
  }
}
function sheetNamed({ sheets }, name) {
  const alike = sheets.filter((sheet2) => columnKey(sheet2.name) === columnKey(name));
  const sheet = sheets.find((other) => other.name === name) ?? (alike.length === 1 ? alike[0] : void 0);
  if (sheet) return sheet;
  const names = sheets.filter(({ hidden }) => !hidden).map((other) => quote(other.name, 40));
  throw new TableFault(`has no sheet ${quote(name, 40)}; its sheets are ${names.join(", ")}`);
}
function tableIn({ rows, hiddenRows, merged }, wanted) {
  const table = rows.slice(headerAt(rows, wanted));
  const body = table.slice(1);
  const hidden = body.filter(({ number }) => hiddenRows.has(number)).map(({ number }) => number);
  if (hidden.length > 0)
    throw new TableFault(
      `has rows that are hidden or filtered out (${hidden.slice(0, 5).join(", ")}${hidden.length > 5 ? ", \u2026" : ""}), which may or may not be meant; show them, or copy the others to a sheet of their own`
    );
  fillMerged(body, merged);
  return tableOf(table);
}
function fillMerged(rows, merged) {
  if (merged.length === 0) return;
  const positions = new Map(rows.map(({ number }, position) => [number - 1, position]));
  for (const { first, last } of merged) {
    const { column } = first;
    const start = positions.get(first.row) ?? rows.length;
    const { cells = [], plain, faults } = rows[start] ?? {};
    const shown = { text: cells[column] ?? "", plain: plain?.[column], fault: faults?.[column] };
    for (let at = start + 1, row = rows[at]; row && row.number <= last.row + 1; row = rows[++at])
      put(row, column, shown);
  }
}
export {
  readXlsx
};
