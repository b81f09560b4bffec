using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// What the user had copied. During a paste it lies on the clipboard itself, under a format of our own, where it
    /// outlives this process and goes when the user copies something else. The caller has the clipboard open.
    /// </summary>
    internal sealed class ClipboardBackup
    {
        private const int RenderMs = 5000;

        /// <summary>The name holds the version of the layout: a window, a count, then each format's id, length and bytes.</summary>
        private static readonly uint Format = User32.RegisterClipboardFormatW("DshComputer.Backup.1");

        /// <summary>These point into the process that copied, and mean nothing once it has lost the clipboard.</summary>
        private static readonly uint[] OleFormats = { User32.RegisterClipboardFormatW("DataObject"), User32.RegisterClipboardFormatW("Ole Private Data") };

        /// <summary>Files that exist only in the app that copied them, such as a mail's attachments.</summary>
        private static readonly uint VirtualFiles = User32.RegisterClipboardFormatW("FileContents");
        private readonly List<KeyValuePair<uint, byte[]>> formats = new List<KeyValuePair<uint, byte[]>>();

        /// <summary>Asking needs no open clipboard.</summary>
        public static bool IsStored
        {
            get { return User32.IsClipboardFormatAvailable(Format); }
        }

        /// <summary>The window that is pasted into.</summary>
        public Window Target { get; set; }

        /// <summary>Refuses if something would be lost. The owner may render each format only now, and slowly.</summary>
        public static ClipboardBackup Take()
        {
            var backup = new ClipboardBackup();
            Stopwatch clock = Stopwatch.StartNew();
            bool realFiles = User32.IsClipboardFormatAvailable(User32.CF_HDROP);
            for (uint format = User32.EnumClipboardFormats(0); format != 0; format = User32.EnumClipboardFormats(format))
            {
                if (IsRedundant(format) || (format == VirtualFiles && realFiles)) continue;
                bool privateHandle = format >= User32.CF_PRIVATEFIRST && format <= User32.CF_GDIOBJLAST;
                if (privateHandle || format == VirtualFiles || clock.ElapsedMilliseconds > RenderMs || ClipboardData.IsTooLarge(format))
                {
                    throw new HelperException(ErrorCode.ClipboardBusy, "what the user has copied could not be put back after a paste, so the clipboard was left alone");
                }
                // A format that its owner does not render holds nothing to lose.
                byte[] data = ClipboardData.Get(format);
                if (data != null) backup.formats.Add(new KeyValuePair<uint, byte[]>(format, data));
            }
            return backup;
        }

        /// <summary>Null if none is stored.</summary>
        public static ClipboardBackup Load()
        {
            byte[] stored = IsStored ? ClipboardData.Get(Format) : null;
            if (stored == null) return null;
            using (var reader = new BinaryReader(new MemoryStream(stored)))
            {
                var backup = new ClipboardBackup { Target = new Window(reader.ReadInt32()) };
                for (int left = reader.ReadInt32(); left > 0; left--)
                {
                    backup.formats.Add(new KeyValuePair<uint, byte[]>(reader.ReadUInt32(), reader.ReadBytes(reader.ReadInt32())));
                }
                return backup;
            }
        }

        /// <summary>Empties the clipboard of all but this backup.</summary>
        public void Store()
        {
            byte[] stored = Serialize();
            if (!User32.EmptyClipboard()) throw new HelperException(ErrorCode.ClipboardBusy, "Windows refused to empty the clipboard");
            if (ClipboardData.Set(Format, stored)) return;
            PutBack();
            throw new HelperException(ErrorCode.ClipboardBusy, "Windows has no room for a copy of what the user has copied");
        }

        /// <summary>False if Windows refused some of it.</summary>
        public bool PutBack()
        {
            User32.EmptyClipboard();
            int restored = formats.Count(format => ClipboardData.Set(format.Key, format.Value));
            if (restored > 0) ClipboardData.KeepOutOfHistory();
            return restored == formats.Count;
        }

        /// <summary>Windows makes the first three again from the DIB and the enhanced metafile. The display formats are only previews.</summary>
        private static bool IsRedundant(uint format)
        {
            return format == User32.CF_BITMAP || format == User32.CF_PALETTE || format == User32.CF_METAFILEPICT || OleFormats.Contains(format)
                || (format >= User32.CF_OWNERDISPLAY && format <= User32.CF_DSPENHMETAFILE);
        }

        private byte[] Serialize()
        {
            var stream = new MemoryStream();
            using (var writer = new BinaryWriter(stream))
            {
                writer.Write(Target.Id);
                writer.Write(formats.Count);
                foreach (KeyValuePair<uint, byte[]> format in formats)
                {
                    writer.Write(format.Key);
                    writer.Write(format.Value.Length);
                    writer.Write(format.Value);
                }
                return stream.ToArray();
            }
        }
    }
}
