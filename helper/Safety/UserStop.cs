using System;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>The user's stop. It is a global atom, which every helper sees and which lasts until sign-out, whatever process ends.</summary>
    internal static class UserStop
    {
        private const string Atom = "DshComputer.StoppedByUser";

        /// <summary>Each helper that hears the key may add a reference.</summary>
        private const int MaxReferences = 256;

        public static event Action Imposed;
        public static event Action Lifted;

        public static bool Holds
        {
            get { return Kernel32.GlobalFindAtomW(Atom) != 0; }
        }

        public static HelperException Failure()
        {
            return new HelperException(ErrorCode.Stopped, "the user pressed the stop key") { StoppedBy = "stopKey" };
        }

        public static void Impose()
        {
            if (!Holds) Kernel32.GlobalAddAtomW(Atom);
            Action listeners = Imposed;
            if (listeners != null) listeners();
        }

        public static void Lift()
        {
            for (int deleted = 0; deleted < MaxReferences; deleted++)
            {
                ushort atom = Kernel32.GlobalFindAtomW(Atom);
                if (atom == 0) break;
                Kernel32.GlobalDeleteAtom(atom);
            }
            Action listeners = Lifted;
            if (listeners != null) listeners();
        }
    }
}
