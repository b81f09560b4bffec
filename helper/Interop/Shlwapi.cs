using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    internal static class Shlwapi
    {
        public const uint ASSOCF_INIT_IGNOREUNKNOWN = 0x400;
        public const int ASSOCSTR_EXECUTABLE = 2;
        public const int ASSOCSTR_FRIENDLYAPPNAME = 4;
        public const int ASSOCSTR_APPID = 21;

        [DllImport("shlwapi.dll", CharSet = CharSet.Unicode)]
        public static extern int AssocQueryStringW(uint flags, int kind, string association, string verb, [Out] char[] text, ref int size);
    }
}
