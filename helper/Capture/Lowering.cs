using System;

namespace DshComputer
{
    /// <summary>Lets a program that hosts the helper have a say in showing a covered window, and in putting it back.</summary>
    public static class Lowering
    {
        public static event Action<IntPtr> Done;

        /// <summary>Whether raising this window would put it on the screen. If not, its picture would show its cover.</summary>
        public static Func<IntPtr, bool> CanRaise { get; set; }

        internal static bool Allows(Window window)
        {
            return CanRaise == null || CanRaise(window.Handle);
        }

        internal static void Announce(IntPtr window)
        {
            Action<IntPtr> listeners = Done;
            if (listeners != null) listeners(window);
        }
    }
}
