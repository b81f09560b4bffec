using System;
using System.Collections.Generic;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Keeps the PC awake while anyone asks for that. The request belongs to a thread, and so ends with the helper.</summary>
    internal sealed class Wakefulness
    {
        /// <summary>With the display off, a PC with Modern Standby suspends desktop programs, and many a PC locks.</summary>
        private const uint Awake = Kernel32.ES_SYSTEM_REQUIRED | Kernel32.ES_DISPLAY_REQUIRED;
        private readonly HashSet<string> holders = new HashSet<string>();
        private readonly Window window;
        private volatile uint previous;

        public Wakefulness()
        {
            window = new MessageWindow("DshComputerAwake", (message, flags) =>
            {
                if (message == WindowMessage.WM_APP) previous = Kernel32.SetThreadExecutionState(Kernel32.ES_CONTINUOUS | (uint)flags.ToInt32());
            }).Window;
        }

        public AwakeResult Set(AwakeArgs args)
        {
            if (args.awake) holders.Add(args.holder);
            else holders.Remove(args.holder);
            window.Send(WindowMessage.WM_APP, holders.Count > 0 ? Awake : 0);
            return new AwakeResult { wasAwake = (previous & Awake) == Awake };
        }
    }
}
