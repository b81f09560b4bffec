using System.Collections.Generic;
using System.Linq;

namespace DshComputer
{
    /// <summary>
    /// The windows of other threads in one window's tree. A plug-in's can hang while its host runs, and asking it first is
    /// far quicker than UI Automation's time-out. Each thread is asked once.
    /// </summary>
    internal sealed class Guests
    {
        private const int AnswerMs = 500;
        private readonly Dictionary<int, bool> hungThreads = new Dictionary<int, bool>();
        private readonly Window host;
        private readonly List<Window> controls;
        private bool? anyHung;

        public Guests(Window host, List<Window> controls)
        {
            this.host = host;
            this.controls = controls;
            hungThreads[host.ThreadId] = false;
        }

        public bool AnyHung
        {
            get
            {
                int own = host.ThreadId;
                anyHung = anyHung ?? controls.Concat(Window.TopLevel().Where(host.Owns)).Any(guest => guest.ThreadId != own && guest.Visible && IsHung(guest));
                return anyHung.Value;
            }
        }

        public bool IsHung(Window guest)
        {
            int thread = guest.ThreadId;
            bool hung;
            if (!hungThreads.TryGetValue(thread, out hung)) hungThreads[thread] = hung = !guest.Responds(AnswerMs);
            return hung;
        }
    }
}
