using System;

namespace DshComputer
{
    /// <summary>Tells a program that hosts the helper of a window that has been put back behind others.</summary>
    public static class Lowering
    {
        public static event Action<IntPtr> Done;

        internal static void Announce(IntPtr window)
        {
            Action<IntPtr> listeners = Done;
            if (listeners != null) listeners(window);
        }
    }
}
