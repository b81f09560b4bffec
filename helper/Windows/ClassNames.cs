using System.Collections.Generic;
using System.Diagnostics;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// A window keeps its class, and a reading asks for that of each control many times. A handle comes round again only after
    /// tens of thousands of windows have had its place, so a name is safe to keep for some seconds.
    /// </summary>
    internal static class ClassNames
    {
        private const int KeepMs = 10000;
        private static readonly Dictionary<Window, string> Known = new Dictionary<Window, string>();
        private static readonly Stopwatch Age = Stopwatch.StartNew();
        private static readonly char[] Text = new char[257];

        public static string Of(Window window)
        {
            lock (Known)
            {
                if (Age.ElapsedMilliseconds > KeepMs)
                {
                    Known.Clear();
                    Age.Restart();
                }
                string name;
                if (Known.TryGetValue(window, out name)) return name;
                name = new string(Text, 0, User32.GetClassNameW(window.Handle, Text, Text.Length));
                if (name.Length > 0) Known[window] = name;
                return name;
            }
        }
    }
}
