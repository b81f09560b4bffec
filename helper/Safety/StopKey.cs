using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Hears the stop and resume keys. A hook, since a registered hot key has one owner and obeys injected keys.</summary>
    internal sealed class StopKey
    {
        private readonly PhysicalKeys keys = new PhysicalKeys();
        private readonly LowLevelHook hook;
        private volatile ListenArgs chords;

        public StopKey(ListenArgs firstChords)
        {
            chords = firstChords;
            var orders = new BlockingCollection<Action>();
            Threads.Start("stop key", ApartmentState.MTA, () =>
            {
                foreach (Action order in orders.GetConsumingEnumerable()) order();
            });
            hook = LowLevelHook.Filtering(User32.WH_KEYBOARD_LL, (message, data) =>
            {
                KBDLLHOOKSTRUCT key = Marshal.PtrToStructure<KBDLLHOOKSTRUCT>(data);
                if (!keys.Track(key)) return false;
                if (keys.Completes(chords.stop, key.vkCode)) return orders.TryAdd(UserStop.Impose);
                if (keys.Completes(chords.resume, key.vkCode)) return UserStop.Holds && orders.TryAdd(UserStop.Lift);
                UserTyping.Note(key.vkCode);
                return false;
            });
            hook.Install();
        }

        public void ListenFor(ListenArgs newChords)
        {
            chords = newChords;
        }

        public void Renew()
        {
            hook.Install();
        }
    }
}
