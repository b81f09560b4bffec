using System.Runtime.Serialization;

namespace DshComputer
{
    /// <summary>Something that is drawn on or beside a field. Sign in src/helper/protocol.ts describes the kinds.</summary>
    [DataContract]
    public sealed class Sign
    {
        [DataMember] public string kind;
        [DataMember(EmitDefaultValue = false)] public string text;
    }
}
