using System.Collections.Generic;
using System.Linq;

namespace DshComputer
{
    /// <summary>
    /// The containers of one window that hold very many controls. UI Automation takes milliseconds over each, so one call for
    /// all of them would time out, and give none.
    /// </summary>
    internal sealed class Crowds
    {
        /// <summary>A window with no more than these is not looked into.</summary>
        private const int FewInWindow = 400;
        private const int FewInContainer = 64;
        private readonly ILookup<int, Window> byParent;

        public Crowds(List<Window> controls)
        {
            byParent = controls.Where(control => controls.Count > FewInWindow).ToLookup(control => control.Parent.Id);
        }

        public bool AreIn(Node container)
        {
            return byParent[container.hwnd].Count() > FewInContainer;
        }
    }
}
