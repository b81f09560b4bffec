using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Moves one format's bytes to and from the clipboard, which the caller has open.</summary>
    internal static class ClipboardData
    {
        private const int DropFilesHeader = 20;
        private const long MaxFormatBytes = 256L << 20;

        public static KeyValuePair<uint, byte[]> Encode(ClipboardContent content)
        {
            if (content.files == null) return new KeyValuePair<uint, byte[]>(User32.CF_UNICODETEXT, Encoding.Unicode.GetBytes(content.text + "\0"));
            // DROPFILES: the offset of the names first, and last the flag that they are wide.
            var header = new byte[DropFilesHeader];
            header[0] = DropFilesHeader;
            header[16] = 1;
            return new KeyValuePair<uint, byte[]>(User32.CF_HDROP, header.Concat(Encoding.Unicode.GetBytes(string.Join("\0", content.files) + "\0\0")).ToArray());
        }

        public static byte[] Get(uint format)
        {
            IntPtr handle = User32.GetClipboardData(format);
            if (handle == IntPtr.Zero) return null;
            if (format == User32.CF_ENHMETAFILE)
            {
                var bits = new byte[Gdi32.GetEnhMetaFileBits(handle, 0, null)];
                return Gdi32.GetEnhMetaFileBits(handle, bits.Length, bits) == 0 ? null : bits;
            }
            long size = Kernel32.GlobalSize(handle).ToInt64();
            IntPtr memory = size > MaxFormatBytes ? IntPtr.Zero : Kernel32.GlobalLock(handle);
            if (memory == IntPtr.Zero) return null;
            var data = new byte[size];
            Marshal.Copy(memory, data, 0, data.Length);
            Kernel32.GlobalUnlock(handle);
            return data;
        }

        public static bool Set(uint format, byte[] data)
        {
            if (format == User32.CF_ENHMETAFILE) return User32.SetClipboardData(format, Gdi32.SetEnhMetaFileBits(data.Length, data)) != IntPtr.Zero;
            IntPtr handle = Kernel32.GlobalAlloc(Kernel32.GMEM_MOVEABLE, new IntPtr(data.Length));
            IntPtr memory = Kernel32.GlobalLock(handle);
            if (memory != IntPtr.Zero)
            {
                Marshal.Copy(data, 0, memory, data.Length);
                Kernel32.GlobalUnlock(handle);
                if (User32.SetClipboardData(format, handle) != IntPtr.Zero) return true;
            }
            Kernel32.GlobalFree(handle);
            return false;
        }

        public static bool IsTooLarge(uint format)
        {
            IntPtr handle = format == User32.CF_ENHMETAFILE ? IntPtr.Zero : User32.GetClipboardData(format);
            return handle != IntPtr.Zero && Kernel32.GlobalSize(handle).ToInt64() > MaxFormatBytes;
        }

        public static void KeepOutOfHistory()
        {
            foreach (string name in new[] { "ExcludeClipboardContentFromMonitorProcessing", "CanIncludeInClipboardHistory", "CanUploadToCloudClipboard" })
            {
                Set(User32.RegisterClipboardFormatW(name), new byte[sizeof(int)]);
            }
        }

        public static string[] Files()
        {
            IntPtr drop = User32.GetClipboardData(User32.CF_HDROP);
            if (drop == IntPtr.Zero) return null;
            var path = new char[short.MaxValue];
            return Enumerable.Range(0, Shell32.DragQueryFileW(drop, -1, null, 0))
                .Select(index => new string(path, 0, Shell32.DragQueryFileW(drop, index, path, path.Length)))
                .ToArray();
        }
    }
}
