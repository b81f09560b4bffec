using System;
using System.Collections.Generic;
using System.Linq;

namespace DshComputer
{
    /// <summary>Names buttons that are windows of their own by asking their app's tooltip controls, which shows nothing.</summary>
    internal static class ToolTips
    {
        private const uint TTM_GETTEXTW = 0x438;
        private const int TTF_IDISHWND = 0x1;
        private const int TextChars = 512;

        /// <summary>Older tooltip controls take no capacity, and write all of their text.</summary>
        private const int BufferBytes = 0x10000;

        /// <summary>In 32-bit numbers: room for a TOOLINFO, which the text follows.</summary>
        private const int InfoRoom = 16;

        public static void Name(List<Node> nodes)
        {
            List<Node> nameless = nodes.Where(node => node.name == null && node.control == ControlClass.Button).ToList();
            if (nameless.Count == 0) return;
            var threads = new HashSet<int>(nameless.Select(node => new Window(node.hwnd).ThreadId));
            foreach (Window tips in Window.TopLevel().Where(window => threads.Contains(window.ThreadId) && ControlClass.BaseName(window) == "tooltips_class32"))
            {
                using (RemoteBuffer buffer = RemoteBuffer.For(tips, BufferBytes))
                {
                    if (buffer == null) continue;
                    foreach (Node node in nameless.Where(node => node.name == null))
                    {
                        // A tool is registered with the control itself, as WinForms does, or with a window that holds it.
                        var button = new Window(node.hwnd);
                        node.name = new[] { button, button.Parent, button.Root }.Distinct()
                            .Select(owner => Text(buffer, owner, button))
                            .FirstOrDefault(text => text.Length > 0);
                    }
                }
            }
        }

        private static string Text(RemoteBuffer buffer, Window owner, Window button)
        {
            int words = buffer.PointerBytes / sizeof(int);
            Func<long, IEnumerable<int>> pointer = value => new[] { unchecked((int)value), (int)(value >> 32) }.Take(words);
            // cbSize, uFlags, hwnd, uId, rect, hinst, lpszText and lParam.
            int[] info = new[] { 0, TTF_IDISHWND }.Concat(pointer(owner.Id)).Concat(pointer(button.Id)).Concat(new int[4])
                .Concat(pointer(0)).Concat(pointer(buffer.AddressOf(InfoRoom))).Concat(pointer(0)).ToArray();
            info[0] = info.Length * sizeof(int);
            Array.Resize(ref info, InfoRoom + (TextChars / 2));
            buffer.Send(TTM_GETTEXTW, TextChars, info);
            var text = new char[TextChars];
            Buffer.BlockCopy(info, InfoRoom * sizeof(int), text, 0, TextChars * sizeof(char));
            return new string(text).Split('\0')[0].Trim();
        }
    }
}
