using System;
using System.Globalization;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    public static class Program
    {
        private static readonly Guid CUIAutomation8 = new Guid("e22ad333-b25f-460c-83d0-0581107395c9");

        [MTAThread]
        public static int Main(string[] args)
        {
            return Run(args, () => (IUIAutomation2)Activator.CreateInstance(Type.GetTypeFromCLSID(CUIAutomation8)));
        }

        /// <summary>Serves requests on stdio until it ends, or until none has come for `--idle-ms`.</summary>
        public static int Run(string[] args, Func<IUIAutomation2> createAutomation)
        {
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
            Display.UsePhysicalPixels();
            if (SecondProcess.TryServe(args, new SystemWinRt())) return 0;
            int idleOption = Array.IndexOf(args, "--idle-ms");
            int idleMs = idleOption < 0 ? Timeout.Infinite : int.Parse(args[idleOption + 1], CultureInfo.InvariantCulture);

            using (var services = new Services(createAutomation))
            using (var server = new Server(new Channel(), services.Methods())) server.Serve(idleMs);
            HeldInput.ReleaseAll();
            return 0;
        }
    }
}
