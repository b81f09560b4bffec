using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    internal static partial class Kernel32
    {
        public const uint ES_SYSTEM_REQUIRED = 0x1;
        public const uint ES_DISPLAY_REQUIRED = 0x2;
        public const uint ES_CONTINUOUS = 0x80000000;

        [DllImport("kernel32.dll")]
        public static extern uint SetThreadExecutionState(uint flags);
    }
}
