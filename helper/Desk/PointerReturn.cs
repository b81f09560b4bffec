using System;

namespace DshComputer
{
    /// <summary>Tells a program that hosts the helper where the pointer is about to be put, which no hook hears of.</summary>
    public static class PointerReturn
    {
        public static event Action<int, int> Starting;

        internal static void Announce(int x, int y)
        {
            Action<int, int> listeners = Starting;
            if (listeners != null) listeners(x, y);
        }
    }
}
