using System.Diagnostics;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Whether the user is typing. Of what they type, it knows only the last key, to ask whether that is still down.</summary>
    internal static class UserTyping
    {
        private const int PauseMs = 1500;
        private const uint VK_SPACE = 0x20, VK_LSHIFT = 0xA0, VK_LAUNCH_APP2 = 0xB7;
        private static readonly Stopwatch Clock = Stopwatch.StartNew();
        private static long lastMs = -PauseMs;
        private static volatile uint lastKey;
        private static int keys;

        /// <summary>Goes up with each key.</summary>
        public static int Keys
        {
            get { return Volatile.Read(ref keys); }
        }

        public static bool IsUnderWay
        {
            get
            {
                if (Clock.ElapsedMilliseconds - Interlocked.Read(ref lastMs) < PauseMs) return true;
                // Some keys of input methods are never released, so only arrows, digits, letters and the like count as held.
                if (lastKey >= VK_SPACE && lastKey <= 'Z' && User32.GetAsyncKeyState((int)lastKey) < 0) return true;
                lastKey = 0;
                return false;
            }
        }

        /// <summary>For the hook. Modifiers, and the keys for volume and media, are no typing.</summary>
        public static void Note(uint vk)
        {
            if ((vk >= VK_LSHIFT && vk <= VK_LAUNCH_APP2) || vk == User32.VK_LWIN || vk == User32.VK_RWIN) return;
            Interlocked.Exchange(ref lastMs, Clock.ElapsedMilliseconds);
            lastKey = vk;
            Interlocked.Increment(ref keys);
        }
    }
}
