using System.IO;
using System.Runtime.InteropServices;
using System.Runtime.InteropServices.ComTypes;

namespace DshComputer.Bridge;

/// <summary>
/// WinForms' accessible objects are UIA providers too, but Wine cannot carry IRawElementProviderSimple between processes.
/// It can carry any interface that a registered type library describes, so this writes one.
/// </summary>
internal static unsafe class ProviderTypeLibrary
{
    public const int GetPropertyValueSlot = 5;

    public static readonly Guid ProviderId = new("d6dd68d1-86fd-4332-8666-9abedea2d24c");

    private const int UnknownSlots = 3, SYS_WIN64 = 3, REGKIND_REGISTER = 1, REGKIND_NONE = 2;

    private static readonly Guid LibraryId = new("6f1b0c52-7d0e-4c0b-9a57-3f5c1d2e8b41"), UnknownId = new("00000000-0000-0000-c000-000000000046");

    private static readonly Lazy<ITypeLib> Registered = new(() =>
    {
        string path = Path.Combine(Environment.SystemDirectory, $"{LibraryId}.tlb"), draft = $"{path}.{Guid.NewGuid()}";
        if (!File.Exists(path))
        {
            // Another bridge on this desktop must never load half a file.
            Write(draft);
            File.Move(draft, path, overwrite: true);
        }

        return LoadTypeLibEx(path, REGKIND_REGISTER);
    });

    [ComImport, Guid("00020406-0000-0000-c000-000000000046"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
    private interface ICreateTypeLib
    {
        ICreateTypeInfo CreateTypeInfo([MarshalAs(UnmanagedType.LPWStr)] string name, TYPEKIND kind);
        void SetName([MarshalAs(UnmanagedType.LPWStr)] string name);
        void SetVersion(short major, short minor);
        void SetGuid(in Guid id);
        void SetDocString(nint text);
        void SetHelpFileName(nint name);
        void SetHelpContext(int context);
        void SetLcid(int locale);
        void SetLibFlags(int flags);
        void SaveAllChanges();
    }

    [ComImport, Guid("00020405-0000-0000-c000-000000000046"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
    private interface ICreateTypeInfo
    {
        void SetGuid(in Guid id);
        void SetTypeFlags(int flags);
        void SetDocString(nint text);
        void SetHelpContext(int context);
        void SetVersion(short major, short minor);
        int AddRefTypeInfo(ITypeInfo type);
        void AddFuncDesc(int index, in FUNCDESC function);
        void AddImplType(int index, int reference);
    }

    public static void Register() => _ = Registered.Value;

    private static void Write(string path)
    {
        ICreateTypeLib library = CreateTypeLib2(SYS_WIN64, path);
        library.SetName("Providers");
        library.SetVersion(1, 0);
        library.SetGuid(LibraryId);
        ICreateTypeInfo provider = library.CreateTypeInfo("IRawElementProviderSimple", TYPEKIND.TKIND_INTERFACE);
        provider.SetGuid(ProviderId);
        provider.SetTypeFlags((int)TYPEFLAGS.TYPEFLAG_FOLEAUTOMATION);
        Guid unknownId = UnknownId;
        LoadTypeLibEx("stdole2.tlb", REGKIND_NONE).GetTypeInfoOfGuid(ref unknownId, out ITypeInfo unknown);
        provider.AddImplType(0, provider.AddRefTypeInfo(unknown));

        // HRESULT GetPropertyValue([in] int, [out] VARIANT*). The methods before it are never called, and only fill their slots.
        var variant = new TYPEDESC { vt = (short)VarEnum.VT_VARIANT };
        ELEMDESC* parameters = stackalloc ELEMDESC[] { Typed(VarEnum.VT_I4, PARAMFLAG.PARAMFLAG_FIN), Typed(VarEnum.VT_PTR, PARAMFLAG.PARAMFLAG_FOUT) };
        parameters[1].tdesc.lpValue = (nint)(&variant);
        for (int index = 0; index <= GetPropertyValueSlot - UnknownSlots; index++)
        {
            provider.AddFuncDesc(index, new FUNCDESC
            {
                memid = index + 1,
                funckind = FUNCKIND.FUNC_PUREVIRTUAL,
                invkind = INVOKEKIND.INVOKE_FUNC,
                callconv = CALLCONV.CC_STDCALL,
                cParams = 2,
                lprgelemdescParam = (nint)parameters,
                elemdescFunc = Typed(VarEnum.VT_HRESULT, PARAMFLAG.PARAMFLAG_NONE),
            });
        }

        library.SaveAllChanges();
    }

    private static ELEMDESC Typed(VarEnum type, PARAMFLAG direction)
    {
        ELEMDESC element = default;
        element.tdesc.vt = (short)type;
        element.desc.paramdesc.wParamFlags = direction;
        return element;
    }

    [DllImport("oleaut32.dll", CharSet = CharSet.Unicode, PreserveSig = false)]
    private static extern ICreateTypeLib CreateTypeLib2(int system, string path);

    [DllImport("oleaut32.dll", CharSet = CharSet.Unicode, PreserveSig = false)]
    private static extern ITypeLib LoadTypeLibEx(string path, int registration);
}
